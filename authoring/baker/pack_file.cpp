#include "authoring/baker/pack_file.hpp"

#include <fmt/core.h>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "engine/runtime/pack_validator.hpp"
#include "engine/world/validate.hpp"
#include "games/shooter/level_limits.hpp"

namespace fixie {
namespace {

std::string describe(PackFault fault, Pack pack) {
    switch (fault.cause) {
        case PackFault::Cause::not_a_pack: return "not a Fixie pack";
        case PackFault::Cause::other_version:
            return fmt::format("the pack has version {}, but this program reads version {}",
                               uint16_t{record_at<PackHeader>(pack.bytes().data(), 0)->version}, pack_version);
        case PackFault::Cause::cut_off: return "the pack is cut off";
        case PackFault::Cause::bad_entry:
            return fmt::format("entry {} in the list of assets is damaged", fault.entry_index + 1);
        case PackFault::Cause::bad_asset: break;
    }
    const PackEntry& entry = pack.entries()[fault.entry_index];
    std::string text = fmt::format("the {} {} is damaged", asset_kind_names[static_cast<size_t>(entry.kind)],
                                   in_quotes(pack.name(entry)));
    if (entry.kind != AssetKind::level) return text;
    const LevelFault cause = find_level_fault(pack.data(entry));
    return fmt::format("{} at byte {}: {}", text, entry.offset + cause.offset, cause.cause);
}

}  // namespace

void check_pack(Bytes bytes, const std::string& file) {
    if (const auto fault = find_pack_fault(bytes)) {
        throw InputError{file, FilePlace::byte(fault->position), describe(*fault, Pack{bytes})};
    }
    const Pack pack{bytes};
    for (const PackEntry& entry : pack.entries(AssetKind::level)) {
        if (shooter::can_play(Level{pack.data(entry)})) continue;
        throw InputError{
            file, FilePlace::byte(entry.offset),
            fmt::format("the level {} is too big, or has an unknown kind of thing", in_quotes(pack.name(entry)))};
    }
}

Blob read_pack(const std::filesystem::path& file) {
    Blob bytes = read_file(file, pack_file_limit);
    check_pack(bytes, file.string());
    return bytes;
}

}  // namespace fixie
