#include "authoring/levels/load.hpp"

#include <fmt/core.h>

#include "authoring/common/files.hpp"
#include "authoring/common/png.hpp"
#include "authoring/levels/anarch.hpp"
#include "authoring/levels/gif.hpp"
#include "authoring/levels/native/reader.hpp"
#include "engine/world/jsd.hpp"
#include "engine/world/number_lines.hpp"

namespace fixie {
namespace {

/// Pixels a side. Up to this, a picture of the wrong size is read far enough to say what the right size is.
constexpr int32_t largest_picture = 2048;

std::vector<std::string> names_of(Pack pack, AssetKind kind) {
    std::vector<std::string> names;
    for (const PackEntry& entry : pack.entries(kind)) names.emplace_back(pack.name(entry));
    return names;
}

/// Files that people take for levels, known by their first bytes. Null for any other.
const char* wrong_format(std::string_view content) {
    using namespace std::string_view_literals;
    const auto has = [&](size_t offset, std::string_view mark) {
        return content.size() >= offset && content.substr(offset).starts_with(mark);
    };
    if (has(0, "\xFF\xD8\xFF")) {
        return "this is a JPEG picture, which loses the exact colours of an Anarch level: save the original as PNG or "
               "GIF";
    }
    if (has(0, "BM") && has(6, "\0\0\0\0"sv)) return "this is a BMP picture: save an Anarch level as PNG or GIF";
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv)) return "this is a TIFF picture: save an Anarch level as PNG or GIF";
    if (has(0, "RIFF") && has(8, "WEBP")) return "this is a WebP picture: save an Anarch level as PNG or GIF";
    const auto is_zero = [&](size_t offset) { return has(offset, "\0"sv); };
    const bool has_wide_letters = is_zero(0) != is_zero(1) && is_zero(0) == is_zero(2) && is_zero(1) == is_zero(3);
    if (has(0, "\xFF\xFE") || has(0, "\xFE\xFF") || has_wide_letters) {
        return "the text is UTF-16, which some editors call Unicode: save the file as UTF-8";
    }
    return nullptr;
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
    if (const char* cause = wrong_format(content)) throw InputError{name, {}, cause};
    const std::string extension = extension_of(name);
    const bool is_png = content.starts_with("\x89PNG") || (extension == ".png" && !content.starts_with("GIF8"));
    if (is_png) return read_anarch(decode_png(as_bytes(content), name, largest_picture), name);
    if (content.starts_with("GIF8") || extension == ".gif") {
        return read_anarch(decode_gif(as_bytes(content), name, largest_picture), name);
    }
    const bool starts_with_counts = NumberLines{content}.next(2).count == 2;
    if (extension == ".jsd" || starts_with_counts) return parse_jsd(content, name);
    if (const size_t zero = content.find('\0'); zero != std::string_view::npos) {
        throw InputError{name, FilePlace::byte(static_cast<int64_t>(zero)),
                         "this is not text: a level is TOML or JSD text, or an Anarch picture saved as PNG or GIF"};
    }
    return native::read_level(content, name, known);
}

}  // namespace fixie
