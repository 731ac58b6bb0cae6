// Turns a strip's columns of palette indices into rows of true colour. Compiled once for each instruction set.
#if defined(FIXIE_KERNELS_PRESENT) == defined(HWY_TARGET_TOGGLE)
#ifdef FIXIE_KERNELS_PRESENT
#undef FIXIE_KERNELS_PRESENT
#else
#define FIXIE_KERNELS_PRESENT
#endif

#include <hwy/highway.h>

#include "kernels/kernel_sets.hpp"
#include "kernels/spans-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace fixie::HWY_NAMESPACE {

/// Shuffles work within 16 bytes, so the strip is turned in squares of this side.
inline constexpr int32_t block_side = 16;

/// Afterwards each 16 bytes of vector `row` hold that row of one square; the squares lie one below the other.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vector type's alignment.
HWY_INLINE void transpose(RowVector (&lines)[block_side]) {
#pragma GCC unroll 4
    for (int32_t round = 0; round < 4; ++round) {
        RowVector woven[block_side];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 8
        for (ptrdiff_t line = 0; line < block_side / 2; ++line) {
            woven[2 * line] = hn::InterleaveLower(Rows{}, lines[line], lines[line + block_side / 2]);
            woven[2 * line + 1] = hn::InterleaveUpper(Rows{}, lines[line], lines[line + block_side / 2]);
        }
#pragma GCC unroll 16
        for (int32_t line = 0; line < block_side; ++line) lines[line] = woven[line];
    }
}

/// Widening bytes to pixels also stays within 16 bytes. This order of groups makes up for that beforehand.
HWY_INLINE auto order_for_widening() {
    const GroupVector lane = hn::Iota(Groups{}, 0);
    const GroupVector squares = groups(static_cast<uint32_t>(rows_per_vector() / block_side));
    return hn::IndicesFromVec(Groups{}, hn::Add(hn::Mul(hn::And(lane, groups(3)), squares), hn::ShiftRight<2>(lane)));
}

/// Calls `store(quarter, pixels)` with the true colours of each quarter of `colours`. The twin of `to_argb`.
template <class Store>
HWY_INLINE void widen_to_argb(RowVector colours, Store store) {
    const RowVector shade = low_nibbles(colours);
    const RowVector ramp = high_nibbles(colours);
    const auto chroma = hn::BitCast(Pairs{}, hn::TableLookupBytes(table(palette_factors::chroma), shade));
    const PairVector even_chroma = hn::ShiftLeft<8>(chroma);
    const PairVector odd_chroma = hn::And(chroma, pairs(0xFF00));
    const auto channel = [&](size_t which) HWY_ATTR {
        const auto absorption =
            hn::BitCast(Pairs{}, hn::TableLookupBytes(table(palette_factors::absorption[which]), ramp));
        const PairVector even = hn::MulHigh(hn::And(absorption, pairs(0x00FF)), even_chroma);
        const PairVector odd = hn::MulHigh(hn::And(absorption, pairs(0xFF00)), odd_chroma);
        return hn::Sub(hn::TableLookupBytes(table(palette_factors::value[which]), shade),
                       as_rows(hn::OrAnd(even, odd, pairs(0xFF00))));
    };
    const RowVector red = channel(0);
    const RowVector green = channel(1);
    const RowVector blue = channel(2);
    const auto store_half = [&](int32_t quarter, RowVector blue_green, RowVector red_alpha) HWY_ATTR {
        const auto low = hn::BitCast(Pairs{}, blue_green);
        const auto high = hn::BitCast(Pairs{}, red_alpha);
        store(quarter, hn::BitCast(Groups{}, hn::InterleaveLower(Pairs{}, low, high)));
        store(quarter + 1, hn::BitCast(Groups{}, hn::InterleaveUpper(Pairs{}, low, high)));
    };
    store_half(0, hn::InterleaveLower(Rows{}, blue, green), hn::InterleaveLower(Rows{}, red, bytes(0xFF)));
    store_half(2, hn::InterleaveUpper(Rows{}, blue, green), hn::InterleaveUpper(Rows{}, red, bytes(0xFF)));
}

/// Sixteen columns by one vector of rows, with `height` rows of the frame left from its top.
template <bool Whole>
HWY_INLINE void present_block(const Colour* source, ptrdiff_t stride, ArgbRows target, int32_t height) {
    RowVector lines[block_side];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 16
    for (int32_t column = 0; column < block_side; ++column) lines[column] = hn::Load(Rows{}, source + column * stride);
    transpose(lines);
    const auto order = order_for_widening();
    const ptrdiff_t below = HWY_MIN(height - rows_per_vector(), rows_per_vector()) * target.pitch;
    for (int32_t line = 0; line < block_side; ++line) {
        const RowVector colours = as_rows(hn::TableLookupLanes(hn::BitCast(Groups{}, lines[line]), order));
        widen_to_argb(colours, [&](int32_t quarter, GroupVector pixels) HWY_ATTR {
            const int32_t first = quarter * rows_per_vector() / 4;
            const int32_t row = line + first / block_side * block_side;
            if (!Whole && row >= height) return;
            uint32_t* const place = target.pixels + row * target.pitch + first % block_side;
            // The processor does not foresee writes that are a whole row apart, and would wait for each.
            if (Whole && first % block_side == 0) __builtin_prefetch(place + below, 1, 2);
            hn::StoreU(pixels, Groups{}, place);
        });
    }
}

inline void present(const Strip& strip, ArgbRows rows) {
    if (strip.right - strip.left < block_side) {
        portable_kernel_set().present(strip, rows);
        return;
    }
    const ptrdiff_t stride = column_stride(strip.height);
    for (int32_t top = 0; top < strip.height; top += rows_per_vector()) {
        for (int32_t next = strip.left; next < strip.right; next += block_side) {
            const int32_t left = HWY_MIN(next, strip.right - block_side);  // the last block may overlap
            const ArgbRows target{rows.pixels + top * rows.pitch + left, rows.pitch};
            if (top + rows_per_vector() <= strip.height) {
                present_block<true>(strip.column(left) + top, stride, target, strip.height - top);
            } else {
                present_block<false>(strip.column(left) + top, stride, target, strip.height - top);
            }
        }
    }
}

}  // namespace fixie::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
