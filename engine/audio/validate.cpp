#include "engine/audio/validate.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "engine/audio/mixer.hpp"
#include "engine/audio/patch.hpp"
#include "engine/audio/score.hpp"

namespace fixie {
namespace {

/// Takes a patch off the front of `bytes`, if a whole and sensible one is there.
std::optional<Patch> take_patch(Bytes& bytes) {
    if (bytes.size() < patch_mask_size) return {};
    size_t size = patch_mask_size;
    for (const uint8_t mask : bytes.first(patch_mask_size)) size += std::popcount(mask);
    if (bytes.size() < size) return {};
    const uint8_t* stored = bytes.data();
    const Patch patch = read_patch(stored);
    if (stored != bytes.data() + size || patch.wave > Wave::sample || patch.filter > Filter::highpass) return {};
    bytes = bytes.subspan(size);
    return patch;
}

bool is_valid_recording(const Patch& patch, Bytes bytes) {
    if (patch.filter != Filter::none || bytes.size() < SampleHeader::size) return false;
    const SampleHeader header{bytes.data()};
    return header.rate() <= Mixer::highest_rate && header.frames() <= SampleHeader::most_frames &&
           bytes.size() == SampleHeader::size + (size_t{2} * header.frames());
}

bool is_block_of(const ScoreHeader& header, BlockKind kind, uint8_t number) {
    const auto index = static_cast<size_t>(kind);
    return number >= header.ends[index - 1] && number < header.ends[index];
}

bool is_playlist_of(const ScoreHeader& header, BlockKind kind, Bytes playlist) {
    bool needs_block = false;
    for (const uint8_t entry : playlist) {
        needs_block = entry >= first_transposition && !needs_block;
        if (!needs_block && !is_block_of(header, kind, entry)) return false;
    }
    return !playlist.empty() && !needs_block;
}

bool is_valid_section(const ScoreHeader& header, Bytes section) {
    if (section.size() < section_header_size || section.size() > section_header_size + most_parts) return false;
    return section[0] != 0 && section[1] != 0 && is_block_of(header, BlockKind::chords, section[2]) &&
           std::ranges::all_of(section.subspan(section_header_size),
                               [&](uint8_t part) { return is_block_of(header, BlockKind::part, part); });
}

bool is_valid_pattern(Bytes pattern) {
    size_t index = 0;
    while (index < pattern.size()) index += (pattern[index] & 31) == pattern_event::base ? 2 : 1;
    return index == pattern.size();
}

bool is_valid_block(const ScoreHeader& header, BlockKind kind, Bytes block) {
    if (block.empty()) return false;
    switch (kind) {
        case BlockKind::order:
            return is_playlist_of(header, BlockKind::section, block) && header.loop_place < block.size();
        case BlockKind::section: return is_valid_section(header, block);
        case BlockKind::part:
            return block.size() <= 1 + longest_playlist && is_block_of(header, BlockKind::instrument, block[0]) &&
                   is_playlist_of(header, BlockKind::pattern, block.subspan(1));
        case BlockKind::instrument: {
            const auto patch = take_patch(block);
            return patch && patch->wave != Wave::sample && block.empty();
        }
        case BlockKind::pattern: return is_valid_pattern(block);
        default: return true;  // every byte is some chord
    }
}

}  // namespace

bool is_valid_sound(Bytes sound) {
    if (sound.empty() || sound[0] == 0 || sound[0] > most_layers) return false;
    Bytes rest = sound.subspan(1);
    for (int32_t layer = 0; layer < sound[0]; ++layer) {
        const auto patch = take_patch(rest);
        if (!patch) return false;
        if (patch->wave == Wave::sample) return sound[0] == 1 && is_valid_recording(*patch, rest);
    }
    return rest.empty();
}

bool is_valid_music(Bytes music) {
    if (!holds<ScoreHeader>(music, 0)) return false;
    const ScoreHeader& header = Score{music.data()}.header();
    if (header.speed == 0 || header.speed > ScoreHeader::whole_step / 2 || header.swing > 128) return false;
    if (header.ends[0] != 1 || !std::ranges::is_sorted(header.ends) || header.ends.back() > first_transposition) {
        return false;
    }
    Bytes rest = music.subspan(sizeof(ScoreHeader));
    uint8_t kind = 0;
    for (int32_t number = 0; number < header.ends.back(); ++number) {
        while (number == header.ends[kind]) ++kind;
        if (rest.empty() || rest[0] >= rest.size()) return false;
        if (!is_valid_block(header, BlockKind{kind}, rest.subspan(1, rest[0]))) return false;
        rest = rest.subspan(1 + rest[0]);
    }
    return rest.empty();
}

}  // namespace fixie
