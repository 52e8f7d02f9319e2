#include "shell/network/client/channel.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <fmt/core.h>

#include "config/platform/network.hpp"

namespace vitrine::shell::network {
namespace {

asio::ssl::context trusting_the_system() {
  asio::ssl::context context(asio::ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.set_verify_mode(asio::ssl::verify_peer);
  context.set_default_verify_paths();
  for (const std::string& root : config::system_root_certificates()) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(root.data());
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(
        d2i_X509(nullptr, &bytes, static_cast<int>(root.size())), X509_free);
    X509_STORE_add_cert(SSL_CTX_get_cert_store(context.native_handle()), certificate.get());
  }
  return context;
}

}  // namespace

struct Channel::Tls {
  explicit Tls(Socket& socket) : stream(socket, context) {}

  asio::ssl::context context = trusting_the_system();
  asio::ssl::stream<Socket&> stream;
};

Channel::Channel(asio::io_context& context)
    : resolver_(context.get_executor()), socket_(context.get_executor()) {}

Channel::~Channel() = default;

void Channel::connect(const Link& link, const Done& done) {
  const auto connected = [this, link, done](const ErrorCode& error, const auto& /*endpoint*/) {
    ErrorCode ignored;
    ignored = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    if (error || !link.secure) {
      done(error, 0);
    } else {
      secure(link.host, done);
    }
  };
  resolver_.async_resolve(link.host, std::to_string(link.port),
                          [this, connected, done](const ErrorCode& error, const auto& endpoints) {
                            if (error || closed_) {
                              done(error ? error : asio::error::operation_aborted, 0);
                            } else {
                              asio::async_connect(socket_, endpoints, connected);
                            }
                          });
}

void Channel::secure(const std::string& host, const Done& done) {
  try {
    tls_ = std::make_unique<Tls>(socket_);
  } catch (const boost::system::system_error& error) {
    done(error.code() ? error.code() : asio::error::no_protocol_option, 0);
    return;
  }
  SSL* session = tls_->stream.native_handle();
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) != 1) {
    SSL_set1_host(session, host.c_str());
    std::string name = host;
    SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data());
  }
  tls_->stream.async_handshake(asio::ssl::stream_base::client,
                               [done](const ErrorCode& error) { done(error, 0); });
}

void Channel::close() {
  closed_ = true;
  resolver_.cancel();
  ErrorCode ignored;
  ignored = socket_.close(ignored);
}

std::string Channel::explain(const ErrorCode& error) const {
  if (const auto doubt = tls_ ? SSL_get_verify_result(tls_->stream.native_handle()) : X509_V_OK;
      doubt != X509_V_OK) {
    return fmt::format("its certificate is not trusted ({})", X509_verify_cert_error_string(doubt));
  }
  if (error == asio::error::connection_refused) {
    return "no host is running there; check the link, and that the visit has started";
  }
  if (error == asio::error::timed_out) {
    return "it does not answer; check that this computer is on the host's network";
  }
  return fmt::format("the connection failed ({})", error.message());
}

void Channel::read_some(asio::mutable_buffer buffer, Done done) {
  if (tls_) {
    tls_->stream.async_read_some(buffer, std::move(done));
  } else {
    socket_.async_read_some(buffer, std::move(done));
  }
}

void Channel::write_gathered(Done done) {
  const asio::const_buffer buffer = asio::buffer(gathered_);
  if (tls_) {
    tls_->stream.async_write_some(buffer, std::move(done));
  } else {
    socket_.async_write_some(buffer, std::move(done));
  }
}

}  // namespace vitrine::shell::network
