#include "authoring/models/sprites.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

#include "authoring/common/input_error.hpp"
#include "authoring/models/inking.hpp"
#include "authoring/models/model_reader.hpp"

namespace fixie::models {
namespace {

constexpr int32_t reach_texels = 400;   // the most that a picture can extend from its anchor
constexpr int32_t bobbing_percent = 6;  // of the view's height, drawn below the view's bottom for a held sprite

// Bounds the time that a sprite can take.
constexpr int64_t most_texels_traced = 10'000'000;

using Colours = Grid<std::optional<Colour>>;

Window filled_part(const Colours& colours) {
    const Window& all = colours.window();
    Window filled{reach_texels, reach_texels, -reach_texels, -reach_texels};
    for (int32_t y = all.top; y < all.bottom; ++y) {
        for (int32_t x = all.left; x < all.right; ++x) {
            if (!colours.get(x, y)) continue;
            filled = {std::min(filled.left, x), std::min(filled.top, y), std::max(filled.right, x + 1),
                      std::max(filled.bottom, y + 1)};
        }
    }
    return filled;
}

/// Draws each view of each pose once, however often the sheet asks for it.
class Studio {
public:
    Studio(const Model& model, const Sprite& sprite, bool tiny)
        : model_(model), sprite_(sprite), edition_(tiny ? sprite.tiny : sprite.full), tiny_(tiny) {}

    Frames frames() {
        int32_t spacing = view_count;
        for (const Shot& shot : edition_.shots) {
            for (const int32_t view : shot.views) spacing = std::gcd(spacing, view);
        }
        Frames result{.views = view_count / spacing, .texels_per_square = edition_.texels_per_square};
        for (const Shot& shot : edition_.shots) {
            for (int32_t view = 0; view < view_count; view += spacing) {
                result.drawings.push_back(shot.mirrored ? mirrored(stand_in(shot, opposite(view)))
                                                        : stand_in(shot, view));
            }
        }
        return result;
    }

private:
    static int32_t opposite(int32_t view) { return (view_count - view) % view_count; }

    /// The nearest view that the shot lists, or the mirror image of one. If none is within an eighth of a turn, the
    /// first shot's is taken, mirrored so that a walk still has two steps.
    Drawing stand_in(const Shot& shot, int32_t view) {
        if (shot.views.empty()) return drawing(shot.pose, 0);
        const auto listed = [&](int32_t wanted) { return std::ranges::count(shot.views, wanted) > 0; };
        const bool is_first = &shot == &edition_.shots.front();
        const int32_t towards_front = view > view_count / 2 ? 1 : -1;
        for (int32_t away = 0; is_first || away <= 1; ++away) {
            for (const int32_t direction : {towards_front, -towards_front}) {
                const int32_t near = (view + view_count + away * direction) % view_count;
                if (listed(near)) return drawing(shot.pose, near);
                if (listed(opposite(near))) return mirrored(drawing(shot.pose, opposite(near)));
            }
        }
        return mirrored(stand_in(edition_.shots.front(), opposite(view)));
    }

    const Drawing& drawing(int32_t pose, int32_t view) {
        const auto [place, is_new] = drawn_.try_emplace({pose, view});
        if (is_new) place->second = draw(model_.poses[pose], view);
        return place->second;
    }

    [[nodiscard]] Scene scene_of(const Pose& pose, int32_t view) const {
        const auto texels = static_cast<float>(edition_.texels_per_square);
        Scene scene{.solids = posed_solids(model_, pose), .lens = {texels, true}, .glow_weight = tiny_ ? 3.1F : 1.75F};
        for (const int32_t material : pose.materials) scene.materials.push_back(model_.materials[material]);
        if (sprite_.mount == Mount::hand) return scene;

        scene.lens = {texels / units_per_square, false};
        const Placement camera =
            turning({sprite_.pitch, 0, 0}) * turning({0, static_cast<float>(view) * -360 / view_count, 0});
        for (Solid& solid : scene.solids) solid.body.placement = camera * solid.body.placement;
        return scene;
    }

    Drawing draw(const Pose& pose, int32_t view) {
        const bool held = sprite_.mount == Mount::hand;
        const int32_t view_bottom = edition_.texels_per_square / 2;
        const int32_t held_bottom = view_bottom + (edition_.texels_per_square * bobbing_percent + 99) / 100;
        const Window limit{-reach_texels, -reach_texels, reach_texels, held ? held_bottom : reach_texels};

        const Scene scene = scene_of(pose, view);
        for (const Solid& solid : scene.solids) {
            const Window covered = window_round({&solid, 1}, scene.lens).within(limit);
            texels_traced_ += covered.width() * covered.height();
        }
        if (texels_traced_ > most_texels_traced) sprite_.fail("too much to draw: use fewer solids, frames or texels");

        const Colours colours =
            ink(scene, light_scene(scene, limit), {.small = tiny_, .held = held, .flash = pose.flash});
        const Window filled = filled_part(colours);
        if (filled.width() == 0) sprite_.fail(fmt::format("nothing can be seen in the pose '{}'", pose.name));
        if (std::max({-filled.left, -filled.top, filled.right, filled.bottom}) >= reach_texels) {
            sprite_.fail(
                fmt::format("the pose '{}' reaches {} texels or more from the origin", pose.name, reach_texels));
        }

        Drawing result{{filled.width(), filled.height()}, -filled.left, -filled.top};
        // Seen from above, the nearer foot is lower than the origin, and would sink into the floor.
        if (sprite_.mount == Mount::floor) result.anchor_y += std::max(filled.bottom, 0);
        if (held) result.anchor_y += view_bottom;
        for (int32_t y = 0; y < filled.height(); ++y) {
            for (int32_t x = 0; x < filled.width(); ++x)
                result.bitmap.at(x, y) = colours.get(filled.left + x, filled.top + y);
        }
        return result;
    }

    const Model& model_;
    const Sprite& sprite_;
    const Edition& edition_;
    bool tiny_;
    int64_t texels_traced_ = 0;
    std::map<std::pair<int32_t, int32_t>, Drawing> drawn_;
};

}  // namespace

Frames draw_sprite(const Model& model, const Sprite& sprite, const Profile& target) {
    return Studio{model, sprite, target.name == tiny_profile.name}.frames();
}

std::vector<Asset> bake_model(const Source& source) {
    const Model model = read_model(source.file);
    if (model.sprites.empty()) {
        throw InputError{
            source.file.string(), {}, "there is no 'sprite' line; a file of shared parts must end in .parts"};
    }
    std::vector<Asset> assets;
    for (const Sprite& sprite : model.sprites) {
        const Frames frames = draw_sprite(model, sprite, *source.profile);
        try {
            assets.push_back(
                {AssetKind::sprite, sprite.name, fit_sheet(frames.drawings, frames.views, frames.texels_per_square)});
        } catch (const std::invalid_argument& too_big) {
            sprite.fail(too_big.what());
        }
    }
    return assets;
}

}  // namespace fixie::models
