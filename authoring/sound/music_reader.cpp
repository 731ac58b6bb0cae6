// A piece of music, from its statements to the blocks of engine/audio/score.hpp.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "authoring/sound/bake.hpp"
#include "authoring/sound/patch_reader.hpp"
#include "authoring/sound/pattern_reader.hpp"
#include "engine/audio/score.hpp"
#include "engine/audio/voice.hpp"

namespace fixie::sound {
namespace {

/// In the order in which they are read, wherever they stand in the file.
constexpr std::array<std::string_view, 7> keywords{"tempo",   "bar",     "swing", "instrument",
                                                   "pattern", "section", "order"};
constexpr std::array<std::string_view, 5> reserved_words{"bars", "chords", "like", "loop", "off"};
/// As in `chord_kinds`.
constexpr std::array<std::string_view, chord_kinds.size()> chord_suffixes{"",     "m",    "7",   "m7",
                                                                          "maj7", "sus4", "dim", "aug"};
constexpr int32_t steps_per_beat = 4;

/// A block before it has its number, which depends on how many there are of each earlier kind.
struct Block {
    struct Link {
        size_t place;  // of a byte that holds an index among the blocks of `kind`
        BlockKind kind;
        friend bool operator==(const Link&, const Link&) = default;
    };

    Blob bytes;
    std::vector<Link> links;

    void link(BlockKind kind, size_t index) {
        links.push_back({bytes.size(), kind});
        bytes.push_back(static_cast<uint8_t>(index));
    }
    friend bool operator==(const Block&, const Block&) = default;
};

struct Part {
    size_t instrument;
    size_t index;  // among the parts' blocks
    bool needs_chords;
};

struct Section {
    Blob chords;  // two to a bar
    int32_t bars = 0;
    std::vector<Part> parts;
};

uint8_t chord_of(const Word& word) {
    std::string_view suffix = word.text;
    const auto root = take_note_name(suffix);
    const auto* kind = std::ranges::find(chord_suffixes, suffix);
    if (!root || kind == chord_suffixes.end()) {
        word.fail("expected a chord such as C, Cm, C7, Cm7, Cmaj7, Csus4, Cdim or Caug, not " + in_quotes(word.text));
    }
    return static_cast<uint8_t>(((kind - chord_suffixes.begin()) << 4) | ((*root + 12) % 12));
}

class Piece {
public:
    void read(Statement& words) {
        const std::string_view keyword = words.keyword().text;
        const bool has_name = keyword == "instrument" || keyword == "pattern" || keyword == "section";
        if (!has_name && std::ranges::count(given_, keyword) != 0)
            words.keyword().fail("there is a second " + in_quotes(keyword));
        given_.push_back(keyword);
        if (keyword == "tempo") tempo_ = words.take("beats a minute").number(20, 400);
        if (keyword == "bar") bar_steps_ = words.take("the steps in a bar").integer(2, 64);
        if (keyword == "swing") swing_ = words.take("a share").number(0, 50, "%") / 100;
        if (keyword == "instrument") read_instrument(words);
        if (keyword == "pattern") read_pattern(words);
        if (keyword == "section") read_section(words);
        if (keyword == "order") read_order(words);
        words.expect_end();
    }

    [[nodiscard]] bool has_order() const { return !blocks_.front().empty(); }

    [[nodiscard]] Blob bytes() const {
        const double steps_per_pulse = tempo_ * steps_per_beat / 60 / pulses_per_second;
        ScoreHeader header{.speed = static_cast<uint16_t>(std::lround(steps_per_pulse * ScoreHeader::whole_step)),
                           .swing = static_cast<uint8_t>(std::lround(swing_ * 256)),
                           .loop_place = loop_place_};
        size_t count = 0;
        for (size_t kind = 0; kind < blocks_.size(); ++kind) {
            count += blocks_[kind].size();
            header.ends[kind] = static_cast<uint8_t>(count);
        }
        Blob blob;
        append(blob, header);
        for (const std::vector<Block>& of_kind : blocks_) {
            for (Block block : of_kind) {
                for (const auto [place, kind] : block.links)
                    block.bytes[place] += header.ends[static_cast<size_t>(kind) - 1];
                blob.push_back(static_cast<uint8_t>(block.bytes.size()));
                blob.insert(blob.end(), block.bytes.begin(), block.bytes.end());
            }
        }
        return blob;
    }

private:
    /// Its index within its kind. Parts and chords have no names, so equal ones are stored once.
    size_t add(BlockKind kind, const Block& block, const Word& place) {
        std::vector<Block>& others = blocks_[static_cast<size_t>(kind)];
        const auto same = std::ranges::find(others, block);
        if (same != others.end() && (kind == BlockKind::part || kind == BlockKind::chords))
            return same - others.begin();
        if (block.bytes.size() > 255) place.fail(fmt::format("this {} is too long; split it in two", place.text));
        if (++block_count_ > first_transposition) {
            place.fail("a piece has at most 128 instruments, patterns, sections, parts and rows of chords in all");
        }
        others.push_back(block);
        return others.size() - 1;
    }

    static Word take_new_name(Statement& words, const std::vector<std::string_view>& names) {
        const Word name = words.take("a name");
        if (name.text.find_first_of("+-*") != std::string_view::npos)
            name.fail("a name cannot have '+', '-' or '*' in it");
        if (std::ranges::count(keywords, name.text) + std::ranges::count(reserved_words, name.text) != 0) {
            name.fail(in_quotes(name.text) + " has a meaning of its own; choose another name");
        }
        if (std::ranges::count(names, name.text) != 0) {
            name.fail(fmt::format("there is a second {} named {}", words.keyword().text, in_quotes(name.text)));
        }
        return name;
    }

    void read_instrument(Statement& words) {
        instrument_names_.push_back(take_new_name(words, instrument_names_).text);
        instruments_.push_back(parse_patch(words, 60000 / (tempo_ * steps_per_beat)));
        Block block;
        append_patch(block.bytes, instruments_.back());
        add(BlockKind::instrument, block, words.keyword());
    }

    void read_pattern(Statement& words) {
        pattern_names_.push_back(take_new_name(words, pattern_names_).text);
        patterns_.push_back(parse_pattern(words, bar_steps_));
        add(BlockKind::pattern, {.bytes = patterns_.back().events}, words.keyword());
    }

    /// Adds "name", "name+5" or "name-2*4" to a playlist of sections or patterns, and returns the name's index.
    size_t add_entry(Block& playlist, BlockKind kind, const Word& word) const {
        const size_t star = word.text.find('*');
        const std::string_view entry = word.text.substr(0, star);
        const size_t sign = entry.find_first_of("+-");
        const Word name = word.with_text(entry.substr(0, sign));
        const size_t index = kind == BlockKind::section ? name.choice(section_names_, "section")
                                                        : name.choice(pattern_names_, "pattern");
        const int32_t shift = sign == std::string_view::npos ? 0 : word.with_text(entry.substr(sign)).integer(-36, 36);
        const int32_t times =
            star == std::string_view::npos ? 1 : word.with_text(word.text.substr(star + 1)).integer(1, 64);
        for (int32_t time = 0; time < times; ++time) {
            if (shift != 0) playlist.bytes.push_back(static_cast<uint8_t>(no_transposition + shift));
            playlist.link(kind, index);
        }
        const size_t room = kind == BlockKind::section ? 255 : 1 + longest_playlist;
        if (playlist.bytes.size() > room) word.fail("this list is too long at " + in_quotes(word.text));
        return index;
    }

    void read_part(Statement& line, size_t instrument, Section& section) {
        std::erase_if(section.parts, [&](const Part& part) { return part.instrument == instrument; });
        if (line.peek() == "off") {
            line.take("off");
            return;
        }
        Block block;
        block.link(BlockKind::instrument, instrument);
        bool needs_chords = false;
        do {
            const Word entry = line.take("a pattern");
            const Pattern& pattern = patterns_[add_entry(block, BlockKind::pattern, entry)];
            needs_chords |= pattern.needs_chords;
            if (pattern.needs_pitch && instruments_[instrument].pitch == 0) {
                entry.fail(fmt::format("{} needs a 'pitch' to play {}", in_quotes(line.keyword().text),
                                       in_quotes(entry.text)));
            }
        } while (!line.is_done());
        if (section.parts.size() == most_parts) line.keyword().fail("a section has at most 16 parts");
        section.parts.push_back({instrument, add(BlockKind::part, block, line.keyword()), needs_chords});
    }

    void read_chords(Statement& line, Section& section) const {
        section.chords.clear();
        do {
            const Word bar = line.take("a chord");
            const std::vector<Word> halves = bar.split(',');
            if (halves.size() > 2) bar.fail("a bar has one chord or two");
            if (halves.size() == 2 && bar_steps_ % 2 != 0) bar.fail("a bar with an odd number of steps has one chord");
            section.chords.insert(section.chords.end(), {chord_of(halves.front()), chord_of(halves.back())});
            if (section.chords.size() > 254) bar.fail("a section has at most 127 bars");
        } while (!line.is_done());
    }

    void read_section(Statement& words) {
        const Word name = take_new_name(words, section_names_);
        Section section;
        std::vector<std::string_view> starts = instrument_names_;
        starts.insert(starts.end(), {"like", "bars", "chords"});
        std::vector<std::string_view> seen;
        while (!words.is_done()) {
            Statement line = words.take_line();
            const Word& first = line.keyword();
            const size_t index = first.choice(starts, "instrument");
            if (std::ranges::count(seen, first.text) != 0)
                first.fail("this section has a second " + in_quotes(first.text));
            if (first.text == "like" && !seen.empty()) first.fail("'like' comes first in a section");
            seen.push_back(first.text);

            if (first.text == "like")
                section = sections_[line.take("a section").choice(section_names_, "earlier section")];
            if (first.text == "bars") section.bars = line.take("a count").integer(1, 127);
            if (first.text == "chords") read_chords(line, section);
            if (index < instruments_.size()) read_part(line, index, section);
            line.expect_end();
        }
        add_section(section, words.keyword());
        section_names_.push_back(name.text);
        sections_.push_back(section);
    }

    void add_section(const Section& section, const Word& place) {
        if (section.chords.empty()) {
            if (std::ranges::any_of(section.parts, &Part::needs_chords))
                place.fail("this section's patterns need 'chords'");
            if (section.bars == 0) place.fail("a section needs 'chords' or 'bars'");
        }
        const auto chord_bars = static_cast<int32_t>(section.chords.size() / 2);
        if (section.bars != 0 && section.bars < chord_bars) place.fail("this section has more 'chords' than 'bars'");

        // Half bars are stored only where some bar has two chords.
        Block chords;
        int32_t to_a_bar = 1;
        for (size_t half = 0; half < section.chords.size(); half += 2) {
            chords.bytes.push_back(section.chords[half]);
            if (section.chords[half] != section.chords[half + 1]) to_a_bar = 2;
        }
        if (to_a_bar == 2) chords.bytes = section.chords;
        if (chords.bytes.empty()) chords.bytes = {0};

        const int32_t bars = section.bars != 0 ? section.bars : chord_bars;
        Block block{.bytes = {static_cast<uint8_t>(bar_steps_ / to_a_bar), static_cast<uint8_t>(bars * to_a_bar)}};
        block.link(BlockKind::chords, add(BlockKind::chords, chords, place));
        for (const Part& part : section.parts) block.link(BlockKind::part, part.index);
        add(BlockKind::section, block, place);
    }

    void read_order(Statement& words) {
        Block order;
        bool has_loop = false;
        do {
            Word entry = words.take("a section");
            if (entry.text == "loop") {
                if (has_loop) entry.fail("there is a second 'loop'");
                has_loop = true;
                loop_place_ = static_cast<uint8_t>(order.bytes.size());
                entry = words.take("a section");
            }
            add_entry(order, BlockKind::section, entry);
        } while (!words.is_done());
        add(BlockKind::order, order, words.keyword());
    }

    double tempo_ = 120;  // beats a minute
    int32_t bar_steps_ = 16;
    double swing_ = 0;
    uint8_t loop_place_ = 0;
    std::vector<std::string_view> given_;  // the keywords so far

    std::vector<std::string_view> instrument_names_, pattern_names_, section_names_;
    std::vector<Patch> instruments_;
    std::vector<Pattern> patterns_;
    std::vector<Section> sections_;

    std::array<std::vector<Block>, sizeof(ScoreHeader::ends)> blocks_;  // by kind
    size_t block_count_ = 0;
};

}  // namespace
}  // namespace fixie::sound

namespace fixie {

Blob parse_music(std::string_view text, const std::string& file) {
    auto statements = sound::read_statements(text, file, sound::keywords);
    sound::Piece piece;
    for (const std::string_view keyword : sound::keywords) {
        for (sound::Statement& statement : statements) {
            if (statement.keyword().text == keyword) piece.read(statement);
        }
    }
    if (!piece.has_order()) {
        const int32_t line = statements.empty() ? 1 : statements.back().keyword().line;
        throw InputError{file, FilePlace::line(line), "a piece needs an 'order' of sections"};
    }
    return piece.bytes();
}

std::vector<Asset> bake_music(const Source& source) {
    const Blob text = read_file(source.file, sound::script_limit);
    return {{AssetKind::music, source.name, parse_music(as_text(text), source.file.string())}};
}

}  // namespace fixie
