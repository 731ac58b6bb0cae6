#include "authoring/common/input_error.hpp"

#include <utility>

#include "authoring/common/words.hpp"

namespace fixie {
namespace {

std::string suffix(Place place) {
    const std::string position = std::to_string(place.position);
    switch (place.unit) {
        case Place::Unit::line: return ":" + position;
        case Place::Unit::byte: return ":byte " + position;
        case Place::Unit::pixel: return ":pixel " + position + "," + std::to_string(place.row);
        case Place::Unit::none: break;
    }
    return "";
}

}  // namespace

std::string located(const std::string& file, Place place, const std::string& cause) {
    return printable(file + suffix(place) + ": " + cause);
}

InputError::InputError(std::string file, Place place, std::string cause)
    : std::runtime_error{located(file, place, cause)},
      file_{std::move(file)},
      place_{place},
      cause_{std::move(cause)} {}

}  // namespace fixie
