cmake_minimum_required(VERSION 3.25)
project(PendulumHall LANGUAGES C CXX)

if(NOT TARGET Vitrine::shell)
  find_package(Vitrine REQUIRED)
endif()

add_executable(pendulum_hall main.cpp pendulum.cpp wand.cpp)
target_link_libraries(pendulum_hall PRIVATE Vitrine::shell nlohmann_json::nlohmann_json)
