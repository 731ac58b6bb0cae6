#include "authoring/levels/load.hpp"

#include <fmt/core.h>

#include "authoring/common/files.hpp"
#include "authoring/levels/native/reader.hpp"
#include "engine/world/jsd.hpp"

namespace fixie {
namespace {

std::vector<std::string> names_of(Pack pack, AssetKind kind) {
    std::vector<std::string> names;
    for (const PackEntry& entry : pack.entries(kind)) names.emplace_back(pack.name(entry));
    return names;
}

std::string cause_of(const JsdMessage& message) {
    return fmt::format(fmt::runtime(message.cause), message.numbers[0], message.numbers[1], message.numbers[2]);
}

LoadedLevel parse_jsd(std::string_view text, const std::string& file) {
    std::vector<uint8_t> memory(jsd_memory_needed(text));
    const JsdResult result = read_jsd(text, memory);
    if (result.error.cause) throw InputError{file, FilePlace::line(result.error.line), cause_of(result.error)};

    LoadedLevel loaded{.file = file, .bytes = {result.level.begin(), result.level.end()}};
    for (const JsdMessage& warning : result.warnings) {
        loaded.warnings.push_back(located(file, FilePlace::line(warning.line), cause_of(warning)));
    }
    if (result.more_warnings > 0) {
        loaded.warnings.push_back(located(file, {}, fmt::format("and {} more warnings", result.more_warnings)));
    }
    for (const Sector& sector : loaded.level().sectors()) {
        loaded.sources.push_back({FilePlace::line(result.wall_lines[sector.first_wall])});
    }
    return loaded;
}

}  // namespace

AssetNames asset_names(Pack pack) {
    return {names_of(pack, AssetKind::texture), names_of(pack, AssetKind::sky), names_of(pack, AssetKind::music)};
}

LoadedLevel load_level(const std::filesystem::path& file, const AssetNames& known) {
    return parse_level(as_text(read_file(file)), file.string(), known);
}

LoadedLevel parse_level(std::string_view content, const std::string& name, const AssetNames& known) {
    if (extension_of(name) == ".jsd") return parse_jsd(content, name);
    return native::read_level(content, name, known);
}

}  // namespace fixie
