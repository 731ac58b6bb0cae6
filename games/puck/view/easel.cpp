// Puts marks into a scene, and paints them.
#include "games/puck/view/easel.hpp"

#include <algorithm>

namespace fixie::puck {
namespace {

// Dots that must be on the screen. A small one shows only the inner edge of the rails.
constexpr ScreenSize whole_court{336, 210}, bare_court{324, 204};
constexpr int32_t scoreboard_height = 30;
constexpr Gloom glass_gloom = 2 * 16;

Fixed fit(ScreenSize screen, ScreenSize dots, int32_t more_height) {
    return std::min(Fixed::whole(screen.width) / dots.width, Fixed::whole(screen.height) / (dots.height + more_height));
}

/// Half the height of a circle's column, both in halves of a pixel; 0 outside it.
int32_t half_chord(int32_t diameter, int32_t from_centre) {
    const int32_t square = diameter * diameter - from_centre * from_centre;
    return diameter > 0 && square > 0 ? static_cast<int32_t>(square_root(static_cast<uint64_t>(square))) : 0;
}

void draw_round(const Canvas& canvas, const Mark& mark) {
    const int32_t diameter = mark.right - mark.left;
    const int32_t hole = mark.shape == Mark::Shape::ring ? diameter - 2 * mark.detail : 0;
    const int32_t end = std::min<int32_t>(mark.right, canvas.strip.right);
    for (int32_t x = std::max<int32_t>(mark.left, canvas.strip.left); x < end; ++x) {
        const int32_t from_centre = 2 * (x - mark.left) + 1 - diameter;
        const int32_t outer = (diameter - half_chord(diameter, from_centre)) / 2;
        const int32_t inner = (diameter - half_chord(hole, from_centre) + 1) / 2;
        fill_box(canvas, {x, mark.top + outer, x + 1, mark.top + inner}, mark.colour);
        fill_box(canvas, {x, mark.bottom - inner, x + 1, mark.bottom - outer}, mark.colour);
    }
}

/// Neighbouring columns mostly show the same texels, and are then copied.
void draw_backdrop(const Scene& scene, const Canvas& canvas) {
    const Strip& strip = canvas.strip;
    const PlacedFrame& frame = scene.backdrop;
    if (frame.picture == nullptr) {
        fill_box(canvas, {strip.left, 0, strip.right, strip.height}, colour(Ramp::blue, 1));
        return;
    }
    uint32_t texel_before = UINT32_MAX;
    for (int32_t x = strip.left; x < strip.right; ++x) {
        const uint32_t texel = (frame.first_column + static_cast<uint32_t>(x) * frame.step) >> 16;
        if (texel == texel_before && x != scene.glass.left && x != scene.glass.right) {
            std::copy_n(strip.column(x - 1), strip.height, strip.column(x));
            continue;
        }
        texel_before = texel;
        draw_opaque_column(*canvas.kernels, {strip.column(x), 0, strip.height}, frame, texel);
        if (x < scene.glass.left || x >= scene.glass.right) continue;
        dim_box(canvas, {x, scene.glass.top, x + 1, scene.glass.bottom}, glass_gloom);
    }
}

}  // namespace

Easel::Easel(Scene& scene, Pack pack, ScreenSize screen, bool has_scoreboard)
    : scene_{&scene}, pack_{pack}, screen_{screen} {
    const int32_t above = has_scoreboard ? scoreboard_height : 0;
    dot_ = fit(screen, whole_court, above);
    if (dot_ < Fixed::whole(1)) dot_ = std::min(fit(screen, bare_court, above), Fixed::whole(1));
    origin_ = spot(screen.width / 2, (Fixed::whole(screen.height) + dot_ * above).floor() / 2);
    scene.marks.clear();
    scene.sprites.clear();
    scene.labels.clear();
    scene.glass = in_pixels(Box{-160, -100, 160, 100});
    place_backdrop();
}

/// It covers the screen, with texels to spare on every side.
void Easel::place_backdrop() {
    scene_->backdrop = {};
    const Bytes sheet = pack_.find(AssetKind::sprite, "puck/space");
    if (sheet.empty()) return;
    const Frame frame{record_at<Sheet>(sheet.data(), 0)->frame(0).picture};
    const Picture& picture = *frame.picture;
    if (picture.width < image_side || picture.height < image_side) return;
    const Fixed texel = std::max(
        {Fixed::whole(screen_.width) / (picture.width - 4), Fixed::whole(screen_.height) / (picture.height - 4), dot_});
    const PlacedFrame placed = place(frame, Fixed::whole(screen_.width / 2), Fixed::whole(screen_.height / 2), texel);
    const bool covers =
        placed.left == 0 && placed.top == 0 && placed.right >= screen_.width && placed.bottom >= screen_.height;
    if (covers) scene_->backdrop = placed;
}

Box Easel::in_pixels(Box dots) const {
    const Spot first = in_pixels(spot(dots.left, dots.top));
    const Spot last = in_pixels(spot(dots.right, dots.bottom));
    return {first.x.round(), first.y.round(), std::max(last.x.round(), first.x.round() + 1),
            std::max(last.y.round(), first.y.round() + 1)};
}

void Easel::add(Box pixels, Shape shape, Colour colour, int32_t detail) {
    scene_->marks.add({static_cast<int16_t>(pixels.left), static_cast<int16_t>(pixels.top),
                       static_cast<int16_t>(pixels.right), static_cast<int16_t>(pixels.bottom), shape, colour,
                       static_cast<uint8_t>(detail)});
}

void Easel::box(Box dots, Colour colour, Shape shape, int32_t detail) { add(in_pixels(dots), shape, colour, detail); }

void Easel::box(Side side, Box dots, Colour colour, Shape shape, int32_t detail) {
    Box pixels = in_pixels(dots);
    const int32_t mirror = 2 * origin_.x.floor();
    if (side == 0) pixels = {mirror - pixels.right, pixels.top, mirror - pixels.left, pixels.bottom};
    add(pixels, shape, colour, detail);
}

void Easel::blob(Spot centre, Spot half, Colour colour, Shape shape, int32_t detail) {
    const int32_t width = std::max<int32_t>((half.x * dot_ * 2).round(), 1);
    const int32_t height = std::max<int32_t>((half.y * dot_ * 2).round(), 1);
    const Spot middle = in_pixels(centre);
    const int32_t left = (middle.x - Fixed::whole(width) / 2).round();
    const int32_t top = (middle.y - Fixed::whole(height) / 2).round();
    add({left, top, left + width, top + height}, shape, colour, detail);
}

void Easel::ring(Spot centre, Fixed radius, Fixed thickness, Colour colour) {
    blob(centre, {radius, radius}, colour, Shape::ring, std::clamp<int32_t>((thickness * dot_).round(), 1, UINT8_MAX));
}

void Easel::tint_screen(Colour colour, int32_t density) {
    if (density > 0) add({0, 0, screen_.width, screen_.height}, Shape::stipple, colour, density);
}

bool Easel::sprite(std::string_view name, int32_t pose, Spot anchor, Fixed zoom) {
    const Bytes sheet = pack_.find(AssetKind::sprite, name);
    if (sheet.empty() || scene_->sprites.full()) return false;
    const Spot pixel = in_pixels(anchor);
    const Frame frame = record_at<Sheet>(sheet.data(), 0)->frame(static_cast<uint32_t>(pose));
    const PlacedFrame placed = place(frame, pixel.x, pixel.y, dot_ * zoom);
    add({placed.left, placed.top, placed.right, placed.bottom}, Shape::sprite, black, scene_->sprites.size());
    scene_->sprites.add(placed);
    return true;
}

void Easel::label(std::string_view text, Spot place, int32_t height, Colour colour, Align align) {
    const int32_t room = (dot_ * height + Fixed::ratio(3, 4)).floor();
    TextStyle style{.font = find_font(pack_, "regular"), .colour = colour, .shadow = true};
    if (style.height() > room) style.font = find_font(pack_, "tiny");
    if (style.font == nullptr || scene_->labels.full()) return;
    style.scale = std::max<int32_t>(room / style.height(), 1);

    const Spot pixel = in_pixels(place);
    const int32_t width = text_width(style, text);
    const int32_t left = pixel.x.round() - std::min<int32_t>(width, screen_.width) * static_cast<int32_t>(align) / 2;
    const int32_t top = std::max<int32_t>(pixel.y.round() - style.height() / 2, 0);
    add({left, top, std::min(left + width + style.scale, screen_.width), top + style.height()}, Shape::label, colour,
        scene_->labels.size());
    scene_->labels.add({text, style});
}

void draw(const Scene& scene, const Canvas& canvas) {
    draw_backdrop(scene, canvas);
    for (const Mark& mark : scene.marks) {
        if (mark.right <= canvas.strip.left || mark.left >= canvas.strip.right) continue;
        const Box box{mark.left, mark.top, mark.right, mark.bottom};
        switch (mark.shape) {
            case Mark::Shape::box: fill_box(canvas, box, mark.colour); break;
            case Mark::Shape::disc:
            case Mark::Shape::ring: draw_round(canvas, mark); break;
            case Mark::Shape::stipple: stipple_box(canvas, box, mark.colour, mark.detail); break;
            case Mark::Shape::shadow: dim_box(canvas, box, mark.detail * 16); break;
            case Mark::Shape::sprite: draw_frame(canvas, scene.sprites[mark.detail]); break;
            case Mark::Shape::label: {
                const Label& label = scene.labels[mark.detail];
                draw_text(canvas, label.style, box.left, box.top, label.text);
            }
        }
    }
}

}  // namespace fixie::puck
