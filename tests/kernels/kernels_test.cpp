#include <gtest/gtest.h>

#include <memory>

#include "engine/math/random.hpp"
#include "kernels/kernel_sets.hpp"

namespace fixie {
namespace {

constexpr int32_t height = 448;

struct alignas(profile.row_alignment) Column {
    std::array<Colour, height> rows;
};

/// Random arguments for every kernel, and what each should give, pixel by pixel.
struct Trial {
    Column before{};
    int32_t top, bottom;
    Image image{};
    Stretch stretch{};
    GroupDistances group_distances{};
    RowDistances row_distances{};
    PlaneLight light{};
    PlaneTexture texture{};

    explicit Trial(Random& random)
        : top{random.below(height)},
          bottom{random.between(top + 1, random.one_in(2) ? height : std::min(height, top + 9))} {
        const auto any_byte = [&] { return static_cast<uint8_t>(random.next()); };
        const auto any_size = [&] { return random.next() >> random.below(24); };
        std::ranges::generate(before.rows, any_byte);
        std::ranges::generate(image.palette, any_byte);
        for (ImageColumn& column : image.columns) std::ranges::generate(column, any_byte);
        for (int group = 0; group < height / 4; ++group) {
            group_distances.at(group) = static_cast<uint16_t>(any_size() >> 16);
            for (auto& row : row_distances) row.at(group) = any_size();
        }
        stretch = {{&image.palette, &image.columns.at(random.below(32))},
                   static_cast<uint16_t>(random.next()),
                   any_size(),
                   random.next() & in_every_row(15)};
        light = {&group_distances, any_size() >> 16, random.between(-100, darkest), random.below(darkest + 1),
                 dither_thresholds(random.below(4))};
        texture = {&image, &row_distances, random.next(), random.next(), any_size(), -any_size()};
    }

    static int in_row(RowPattern pattern, int row) { return static_cast<int>(pattern >> (row % 4 * 8)) & 255; }

    [[nodiscard]] uint32_t slot(int row) const {
        return slot_at(*stretch.slice.texels, ((uint32_t{stretch.origin} << 16) + row * stretch.step) >> 27);
    }
    [[nodiscard]] Colour wall(int row) const {
        return dimmed(image.palette.at(slot(row)), in_row(stretch.shades, row));
    }
    [[nodiscard]] Colour lit(Colour bright, int row) const {
        const int gloom =
            std::clamp(light.base + static_cast<int>((group_distances.at(row / 4) * light.fog) >> 16), 0, light.limit);
        return dimmed(bright, (gloom + in_row(light.thresholds, row)) / 16);
    }
    [[nodiscard]] Colour plane(int row) const {
        const uint32_t distance = row_distances.at(row % 4).at(row / 4);
        const ImageColumn& column = image.columns.at((texture.u + distance * texture.u_rate) >> 27);
        return lit(image.palette.at(slot_at(column, (texture.v + distance * texture.v_rate) >> 27)), row);
    }
};

/// Every kernel set must give the expected rows inside the span and leave all others alone.
template <class Run, class Expected>
void check_all_sets(Run run, Expected expected) {
    Random random{1};
    for (int count = 0; count < 500; ++count) {
        const auto trial = std::make_unique<Trial>(random);
        Column wanted = trial->before;
        for (int row = trial->top; row < trial->bottom; ++row) wanted.rows.at(row) = expected(*trial, row);
        for (const KernelSet set : kernel_sets()) {
            Column column = trial->before;
            run(*set.drawing, Span{column.rows.data(), trial->top, trial->bottom}, *trial);
            ASSERT_EQ(column.rows, wanted.rows) << set.drawing->name << ", trial " << count;
        }
    }
}

TEST(Kernels, ThereAreVectorSetsBeforeThePortableOne) {
    EXPECT_GT(kernel_sets().size(), 1U);
    EXPECT_EQ(kernel_sets().back().drawing, &portable_kernels);
    for (const KernelSet set : kernel_sets()) std::cout << "Testing " << set.drawing->name << '\n';
}

TEST(Kernels, Fill) {
    check_all_sets(
        [](const Kernels& kernels, Span span, const Trial& trial) { kernels.fill(span, trial.texture.u); },
        [](const Trial& trial, int row) { return static_cast<Colour>(Trial::in_row(trial.texture.u, row)); });
}

TEST(Kernels, Wall) {
    check_all_sets([](const Kernels& kernels, Span span, const Trial& trial) { kernels.wall(span, trial.stretch); },
                   [](const Trial& trial, int row) { return trial.wall(row); });
}

TEST(Kernels, Sprite) {
    check_all_sets(
        [](const Kernels& kernels, Span span, const Trial& trial) { kernels.sprite(span, trial.stretch); },
        [](const Trial& trial, int row) { return trial.slot(row) == 0 ? trial.before.rows.at(row) : trial.wall(row); });
}

TEST(Kernels, FlatPlane) {
    check_all_sets(
        [](const Kernels& kernels, Span span, const Trial& trial) {
            PlaneLight light = trial.light;
            light.limit = std::min(light.limit, gloom_to_black(trial.image.palette[0]));
            kernels.flat_plane(span, light, trial.image.palette[0]);
        },
        [](const Trial& trial, int row) { return trial.lit(trial.image.palette[0], row); });
}

TEST(Kernels, TexturedPlane) {
    check_all_sets([](const Kernels& kernels, Span span,
                      const Trial& trial) { kernels.textured_plane(span, trial.light, trial.texture); },
                   [](const Trial& trial, int row) { return trial.plane(row); });
}

TEST(Kernels, Dim) {
    check_all_sets(
        [](const Kernels& kernels, Span span, const Trial& trial) { kernels.dim(span, trial.stretch.shades); },
        [](const Trial& trial, int row) {
            return dimmed(trial.before.rows.at(row), Trial::in_row(trial.stretch.shades, row));
        });
}

TEST(Kernels, PresentGivesThePaletteColoursAndTouchesNothingElse) {
    Random random{2};
    std::vector<Column> memory(100);
    for (Column& column : memory)
        std::ranges::generate(column.rows, [&] { return static_cast<Colour>(random.next()); });
    for (int count = 0; count < 60; ++count) {
        const int32_t left = random.below(20);
        const Strip strip{memory.front().rows.data(), left, left + random.between(1, 100), random.between(1, 200)};
        const ptrdiff_t pitch = strip.right + random.below(20);
        std::vector<uint32_t> wanted(pitch * (strip.height + 64));
        for (int x = strip.left; x < strip.right; ++x) {
            for (int y = 0; y < strip.height; ++y) wanted[y * pitch + x] = to_argb(strip.column(x)[y]);
        }
        for (const KernelSet set : kernel_sets()) {
            std::vector<uint32_t> frame(wanted.size());
            set.present(strip, {frame.data(), pitch});
            ASSERT_TRUE(frame == wanted) << set.drawing->name << ", trial " << count;
        }
    }
}

}  // namespace
}  // namespace fixie
