#include "authoring/common/input_error.hpp"

#include <utility>

#include "authoring/common/words.hpp"

namespace fixie {
namespace {

std::string suffix(FilePlace place) {
    const std::string position = std::to_string(place.position);
    switch (place.unit) {
        case FilePlace::Unit::line: return ":" + position;
        case FilePlace::Unit::byte: return ":byte " + position;
        case FilePlace::Unit::pixel: return ":pixel " + position + "," + std::to_string(place.row);
        case FilePlace::Unit::none: break;
    }
    return "";
}

}  // namespace

std::string located(const std::string& file, FilePlace place, const std::string& cause) {
    return printable(file + suffix(place) + ": " + cause);
}

InputError::InputError(std::string file, FilePlace place, std::string cause)
    : std::runtime_error{located(file, place, cause)},
      file_{std::move(file)},
      place_{place},
      cause_{std::move(cause)} {}

}  // namespace fixie
