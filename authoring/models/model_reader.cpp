#include "authoring/models/model_reader.hpp"

#include <fmt/core.h>

#include <set>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "authoring/models/pose_reader.hpp"
#include "authoring/models/solid_reader.hpp"

namespace fixie::models {
namespace {

constexpr size_t file_limit_bytes = size_t{256} << 10;
constexpr size_t most_details = 64;  // of a solid
constexpr size_t most_names = 256;   // of each kind

Colour read_colour(Statement& line) {
    const int32_t ramp = line.position("a ramp", line.word("a ramp"), ramp_names);
    return colour(static_cast<Ramp>(ramp), line.integer("a shade", 0, 15));
}

template <class Item>
std::string read_new_name(Statement& line, const std::vector<Item>& items) {
    std::string name = line.word("a name");
    const auto clashes = [&](const Item& item) { return item.name == name || item.name == name + ".l"; };
    if (std::ranges::any_of(items, clashes)) line.fail(fmt::format("the name {} is taken", in_quotes(name)));
    if (name.find_first_of(".:~") != std::string::npos) line.fail("a name cannot contain '.', ':' or '~'");
    if (items.size() >= most_names) line.fail(fmt::format("more than {} of these", most_names));
    return name;
}

/// A mirrored part is two; its solids are given for the left one.
void fill_right_twins(std::vector<Part>& parts) {
    for (size_t index = 1; index < parts.size(); ++index) {
        if (!parts[index].reflected) continue;
        parts[index].solids = parts[index - 1].solids;
        for (Solid& solid : parts[index].solids) solid.body.placement = mirroring * solid.body.placement;
    }
}

class Reader {
public:
    void read(std::string_view text, const std::filesystem::path& file) {
        included_.insert(file.lexically_normal());
        for (Statement& line : statements_of(text, file.string())) {
            read_statement(line);
            if (!line.done()) line.fail(fmt::format("{} is a word too many", in_quotes(line.word("a word"))));
        }
    }

    Model finish() && {
        fill_right_twins(model_.parts);
        return std::move(model_);
    }

private:
    /// What the lines that follow belong to.
    enum class Section : uint8_t { part, group, pose, sprite };

    void read_statement(Statement& line) {
        const std::string_view word = line.keyword(
            "a statement", {"include", "material", "group", "part", "pose",  "sprite", "full",  "tiny", "use",  "cut",
                            "paint",   "box",      "drum",  "nut",  "ball",  "ring",   "bar",   "rod",  "limb", "turn",
                            "move",    "scale",    "hide",  "show", "spare", "swap",   "burst", "fall", "flash"});
        const auto is_any = [&](auto... words) { return ((word == words) || ...); };
        if (word == "include") {
            include(line);
        } else if (word == "pose") {
            begin_pose(line);
        } else if (word == "sprite") {
            begin_sprite(line);
        } else if (is_any("full", "tiny")) {
            if (section_ != Section::sprite) line.fail(fmt::format("'{}' belongs under a sprite", word));
            set_edition(line, word == "tiny" ? model_.sprites.back().tiny : model_.sprites.back().full);
        } else if (is_any("turn", "move", "scale", "hide", "show", "spare", "swap", "burst", "fall", "flash")) {
            if (section_ != Section::pose) line.fail(fmt::format("'{}' belongs under a pose", word));
            read_change(line, word, model_, model_.poses.back());
        } else {
            if (!model_.poses.empty()) line.fail(fmt::format("'{}' must come before all poses and sprites", word));
            build(line, word);
        }
    }

    void build(Statement& line, std::string_view word) {
        if (word == "material") {
            add_material(line);
        } else if (word == "group") {
            groups_.push_back({.name = read_new_name(line, groups_)});
            begin_solids(Section::group);
        } else if (word == "part") {
            begin_part(line);
        } else if (word == "use") {
            use_group(line);
        } else if (word == "cut" || word == "paint") {
            add_details(line, word == "cut");
        } else {
            last_solids_ = 0;
            for (const Form& form : forms(line, word)) {
                add_solid(line, {.body = form});
                ++last_solids_;
            }
        }
    }

    void include(Statement& line) {
        const auto file = (std::filesystem::path{line.file()}.parent_path() / line.word("a file")).lexically_normal();
        if (included_.contains(file)) return;
        if (!std::filesystem::is_regular_file(file)) line.fail("there is no file " + file.string());
        read(as_text(read_file(file, file_limit_bytes)), file);
        if (section_ == Section::group) begin_solids(Section::part);
    }

    void add_material(Statement& line) {
        Material material{.name = read_new_name(line, model_.materials), .colour = read_colour(line)};
        while (!line.done()) {
            const std::string_view option = material.glows()
                                                ? line.keyword("an option of a glowing material", {"edge", "stripes"})
                                                : line.keyword("an option", {"shine", "wear", "soft", "stripes"});
            if (option == "shine") material.shine = line.number("a number of shades", 0, 15);
            if (option == "wear") material.wear = line.number("a number of shades", 0, 15);
            if (option == "soft") material.soft = true;
            if (option == "edge") material.edge = read_colour(line);
            if (option == "stripes") {
                material.stripe_material = line.find("a material", line.word("a material"), model_.materials);
                material.stripe_step = line.point("the step");
                if (length(material.stripe_step) < 0.1F) line.fail("the step from stripe to stripe cannot be nothing");
            }
        }
        model_.materials.push_back(material);
    }

    void begin_part(Statement& line) {
        Part part{.name = read_new_name(line, model_.parts), .parent = 0};
        bool mirrored = false;
        bool on_twins = false;
        while (!line.done()) {
            const std::string_view option = line.keyword("an option", {"on", "at", "mirror", "hidden"});
            if (option == "at") part.joint = line.point("the joint");
            if (option == "mirror") mirrored = true;
            if (option == "hidden") part.hidden = true;
            if (option == "on") {
                const std::string parent = line.word("a part");
                on_twins = std::ranges::count(model_.parts, parent + ".l", &Part::name) > 0;
                part.parent = line.find("a part", on_twins ? parent + ".l" : parent, model_.parts);
            }
        }
        part_ = model_.parts.size();
        model_.parts.push_back(part);
        if (mirrored || on_twins) {
            model_.parts.back().name += ".l";
            model_.parts.push_back({.name = part.name + ".r",
                                    .parent = part.parent.value_or(0) + (on_twins ? 1 : 0),
                                    .joint = mirroring(part.joint),
                                    .hidden = part.hidden,
                                    .reflected = true});
        }
        begin_solids(Section::part);
    }

    void begin_solids(Section section) {
        section_ = section;
        last_solids_ = 0;
    }

    Part& owner() { return section_ == Section::group ? groups_.back() : model_.parts[part_]; }

    /// It depends on the owner alone, so that a change to one part leaves the lumps of the others as they were.
    uint32_t seed() {
        auto mixed = static_cast<uint32_t>(owner().solids.size());
        for (const char letter : owner().name) mixed = mixed * 31 + static_cast<uint8_t>(letter);
        return mixed;
    }

    std::vector<Form> forms(Statement& line, std::string_view shape) {
        return read_forms(line, shape, model_.materials, owner().joint, seed());
    }

    void add_solid(const Statement& line, Solid solid) {
        if (++solid_count_ > most_solids) line.fail(fmt::format("more than {} solids", most_solids));
        owner().solids.push_back(std::move(solid));
    }

    void use_group(Statement& line) {
        const Part group = groups_[line.find("a group", line.word("a group"), groups_)];
        for (const Placement& placement : read_uses(line, owner().joint, seed())) {
            for (Solid solid : group.solids) {
                solid.body.placement = placement * solid.body.placement;
                add_solid(line, std::move(solid));
            }
        }
        last_solids_ = 0;
    }

    /// Details are given for the first copy of the solid above, and the other copies get theirs likewise.
    void add_details(Statement& line, bool cuts) {
        if (last_solids_ == 0) line.fail("'cut' and 'paint' must follow a solid");
        const std::span<Solid> solids = std::span{owner().solids}.last(last_solids_);
        const auto shape = line.keyword("a shape", {"box", "drum", "nut", "ball", "ring", "bar", "rod", "limb"});
        for (const Form& form : forms(line, shape)) {
            if (solids.front().details.size() == most_details) {
                line.fail(fmt::format("more than {} cuts and paints on one solid", most_details));
            }
            const Detail detail{form, form.placement.inverse() * solids.front().body.placement, cuts};
            for (Solid& solid : solids) solid.details.push_back(detail);
        }
    }

    void begin_posing(Section section) {
        if (model_.poses.empty()) model_.poses.push_back(rest_pose(model_));
        section_ = section;
    }

    void begin_pose(Statement& line) {
        begin_posing(Section::pose);
        const std::string name = read_new_name(line, model_.poses);
        Pose pose = model_.poses[line.take("like") ? line.find("a pose", line.word("a pose"), model_.poses) : 0];
        pose.name = name;
        model_.poses.push_back(std::move(pose));
    }

    void begin_sprite(Statement& line) {
        begin_posing(Section::sprite);
        Sprite sprite{.name = read_new_name(line, model_.sprites), .file = line.file(), .line = line.line()};
        while (!line.done()) {
            const std::string_view option = line.keyword("an option", {"centred", "held", "pitch"});
            if (option == "centred") sprite.mount = Mount::centre;
            if (option == "held") sprite.mount = Mount::hand;
            if (option == "pitch") sprite.pitch = line.number("an angle", -90, 90);
        }
        model_.sprites.push_back(sprite);
    }

    void set_edition(Statement& line, Edition& edition) {
        if (!edition.shots.empty()) line.fail("the sprite has this line already");
        edition = read_edition(line, model_);
    }

    Model model_{.parts = {{.name = "all"}}};
    std::vector<Part> groups_;
    std::set<std::filesystem::path> included_;
    Section section_ = Section::part;
    size_t part_ = 0;
    size_t last_solids_ = 0;  // how many the last line of solids made
    size_t solid_count_ = 0;
};

}  // namespace

Model parse_model(std::string_view text, const std::filesystem::path& file) {
    Reader reader;
    reader.read(text, file);
    Model model = std::move(reader).finish();
    for (Sprite& sprite : model.sprites) {
        if (sprite.full.shots.empty()) sprite.fail("the sprite needs a line such as 'full 64 rest'");
        if (sprite.tiny.shots.empty()) sprite.tiny = {sprite.full.texels_per_square / 2, sprite.full.shots};
        if (sprite.tiny.shots.size() != sprite.full.shots.size())
            sprite.fail("'full' and 'tiny' must list as many poses as each other");
    }
    return model;
}

Model read_model(const std::filesystem::path& file) {
    return parse_model(as_text(read_file(file, file_limit_bytes)), file);
}

}  // namespace fixie::models
