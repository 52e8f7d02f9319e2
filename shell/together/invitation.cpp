#include "shell/together/invitation.hpp"

#include "exhibits/widgets/plate.hpp"
#include "render/shapes.hpp"
#include "shell/network/qr_code.hpp"

namespace vitrine::shell {
namespace {

/// Black on white whatever the house style, within the blank border that scanners need.
void add_code(Board& board, const std::string& link, glm::vec2 centre, float side) {
  constexpr int border = 4;
  const network::QrCode code = network::qr_code(link);
  const int modules = code.side;
  const float module = side / static_cast<float>(modules + 2 * border);
  const render::Mesh square = render::rounded_rectangle_mesh(glm::vec2(module));
  render::Mesh dark;
  for (int index = 0; index < modules * modules; ++index) {
    if (code.dark[index]) {
      const glm::vec2 cell =
          glm::vec2(index % modules, index / modules) - static_cast<float>(modules - 1) / 2;
      render::append(dark, square,
                     glm::translate(glm::mat4(1), {cell.x * module, -cell.y * module, 0}));
    }
  }
  board.add_part(exhibits::plate({centre, 0.05F}, glm::vec2(side), 0.5F, glm::vec4(1)));
  board.add_part({render::share(std::move(dark)),
                  render::share({.shading = render::Shading::unlit, .base_color = {0, 0, 0, 1}}),
                  glm::translate(glm::mat4(1), {centre, 0.12F})});
}

/// On two lines: the host, and the secret.
std::string broken_before_secret(std::string link) {
  const std::size_t slash = link.find_last_of('/', link.size() - 2);
  return slash == std::string::npos ? link : link.insert(slash + 1, "\n");
}

bool is_local(std::string_view link) {
  return link.starts_with("http://127.") || link.starts_with("http://[::1]") ||
         link.starts_with("http://localhost:");
}

}  // namespace

std::unique_ptr<Board> make_invitation(const BoardStock& stock, const exhibits::Prompts& prompts,
                                       const BarKey& close, const std::string& link,
                                       std::size_t present, bool worn) {
  constexpr float margin = 0.6F;
  const float side = worn ? 18 : 34;
  const float scale = worn ? 0.65F : 1;
  const float column = 24 * scale;
  const glm::vec2 size(side + column + 4 + margin, side + 2 * margin);
  std::unique_ptr<Board> board = stock.board(size);
  add_code(*board, link, {margin + (side - size.x) / 2, 0}, side);

  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  exhibits::RichText words{
      {prompts("Scan to join") + '\n', {.face = exhibits::Typeface::serif, .scale = 2.2F}},
      {prompts("Or open this link:") + "\n\n", {.color = palette.quiet_ink}},
      {broken_before_secret(link) + "\n\n", {.face = exhibits::Typeface::mono, .scale = 1.1F}},
      {prompts("Here now: {count}", present),
       {.scale = 1.5F, .color = render::srgb(render::accent_rgb), .tabular_figures = true}}};
  if (is_local(link)) {
    words.push_back(
        {"\n\n" + prompts("Only this computer can open it. To let others in, start with {flag}.",
                          "--host=0.0.0.0"),
         {.scale = 0.8F, .color = palette.quiet_ink}});
  }
  const float left = size.x / 2 - 2 - column;
  board->add_block(
      stock.typesetter.set(
          words,
          {.size = 1.3F * scale, .color = palette.ink, .width = column, .anchor = {0, 0.5F}}),
      {left, 0});
  constexpr float close_width = 6;
  add_key(*board, close, size / 2.0F - glm::vec2(close_width + margin, 2), close_width);
  return board;
}

}  // namespace vitrine::shell
