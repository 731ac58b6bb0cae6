// Vector twins of engine/gfx/portable_kernels.cpp. Compiled once for each instruction set.
#if defined(FIXIE_KERNELS_SPANS) == defined(HWY_TARGET_TOGGLE)
#ifdef FIXIE_KERNELS_SPANS
#undef FIXIE_KERNELS_SPANS
#else
#define FIXIE_KERNELS_SPANS
#endif

#include <hwy/highway.h>

#include "engine/gfx/kernels.hpp"

// A call would spill every vector register.
#define FIXIE_VECTOR_LAMBDA HWY_ATTR __attribute__((always_inline))

HWY_BEFORE_NAMESPACE();
namespace fixie::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// One vector, seen as rows, as pairs of rows and as groups of four rows.
using Rows = hn::CappedTag<uint8_t, profile.row_alignment>;
using Pairs = hn::Repartition<uint16_t, Rows>;
using Groups = hn::Repartition<uint32_t, Rows>;
using RowVector = hn::Vec<Rows>;
using PairVector = hn::Vec<Pairs>;
using GroupVector = hn::Vec<Groups>;

HWY_INLINE int32_t rows_per_vector() { return static_cast<int32_t>(hn::Lanes(Rows{})); }
HWY_INLINE RowVector bytes(uint8_t value) { return hn::Set(Rows{}, value); }
HWY_INLINE PairVector pairs(uint32_t value) { return hn::Set(Pairs{}, static_cast<uint16_t>(value)); }
HWY_INLINE GroupVector groups(uint32_t value) { return hn::Set(Groups{}, value); }
template <class Vector>
HWY_INLINE RowVector as_rows(Vector vector) {
    return hn::BitCast(Rows{}, vector);
}
HWY_INLINE RowVector repeated(RowPattern pattern) { return as_rows(groups(pattern)); }
HWY_INLINE RowVector table(const std::array<uint8_t, 16>& entries) { return hn::LoadDup128(Rows{}, entries.data()); }
HWY_INLINE RowVector low_nibbles(RowVector vector) { return hn::And(vector, bytes(15)); }
HWY_INLINE RowVector high_nibbles(RowVector vector) { return hn::ShiftRight<4>(vector); }

/// Whether bit `Bit` of each byte is set.
template <int Bit>
HWY_INLINE hn::Mask<Rows> has_bit(RowVector vector) {
    return hn::TestBit(vector, bytes(1 << Bit));
}

HWY_INLINE int32_t first_row_of_vector(Span span) { return span.top & -rows_per_vector(); }

/// Calls `next_colours(rows)` for each aligned vector that the span touches, from the top.
template <class NextColours>
HWY_INLINE void write_vectors(Span span, NextColours next_colours) {
    Colour* rows = span.column + first_row_of_vector(span);
    Colour* const last = span.column + ((span.bottom - 1) & -rows_per_vector());
    const auto write_part = [&](hn::Mask<Rows> inside) FIXIE_VECTOR_LAMBDA {
        const RowVector old = hn::Load(Rows{}, rows);
        hn::Store(hn::IfThenElse(inside, next_colours(old), old), Rows{}, rows);
    };
    const auto from_top = hn::Not(hn::FirstN(Rows{}, static_cast<size_t>(span.top & (rows_per_vector() - 1))));
    auto to_bottom = hn::FirstN(Rows{}, static_cast<size_t>((span.bottom - 1) & (rows_per_vector() - 1)) + 1);
    if (rows == last) {
        to_bottom = hn::And(to_bottom, from_top);
    } else {
        write_part(from_top);
        for (rows += rows_per_vector(); rows != last; rows += rows_per_vector()) {
            hn::Store(next_colours(hn::Load(Rows{}, rows)), Rows{}, rows);
        }
    }
    write_part(to_bottom);
}

HWY_INLINE RowVector dim_rows(RowVector colours, RowVector shades) {
    const RowVector darker = hn::Max(hn::SaturatedSub(colours, shades), hn::And(colours, bytes(0xF0)));
    return hn::IfThenElse(hn::Lt(colours, bytes(first_glowing)), darker, colours);
}

/// An image column as two shuffle tables: one for the even texels and one for the odd.
struct ColumnTables {
    RowVector even, odd;
};

/// Which texel each row of a `Stretch` shows, a vector at a time. The sum of the portable form has 32 bits, but its
/// origin has only 16, so its upper half comes exactly from 16-bit lanes.
class TexelWalk {
public:
    HWY_INLINE TexelWalk(Span span, const Stretch& stretch)
        : step_low_{pairs(stretch.step)},
          step_high_{pairs(stretch.step >> 16)},
          rows_{
              hn::Add(hn::ShiftLeft<1>(hn::Iota(Pairs{}, 0)), pairs(static_cast<uint32_t>(first_row_of_vector(span))))},
          whole_{hn::Add(hn::Mul(rows_, step_high_), pairs(stretch.origin))},
          whole_stride_{pairs((stretch.step >> 16) * static_cast<uint32_t>(rows_per_vector()))} {}

    HWY_INLINE RowVector next(const ColumnTables& column) {
        const PairVector even = hn::Add(whole_, hn::MulHigh(rows_, step_low_));
        const PairVector odd = hn::Add(hn::Add(whole_, step_high_), hn::MulHigh(hn::Or(rows_, pairs(1)), step_low_));
        rows_ = hn::Add(rows_, pairs(static_cast<uint32_t>(rows_per_vector())));
        whole_ = hn::Add(whole_, whole_stride_);
        const RowVector texels = as_rows(hn::OrAnd(hn::ShiftRight<8>(even), odd, pairs(0xFF00)));  // 5.3
        const RowVector index = high_nibbles(texels);
        return hn::IfThenElse(has_bit<3>(texels), hn::TableLookupBytes(column.odd, index),
                              hn::TableLookupBytes(column.even, index));
    }

private:
    PairVector step_low_, step_high_, rows_, whole_, whole_stride_;
};

HWY_INLINE ColumnTables slots_of(const Slice& slice) {
    const RowVector texels = table(*slice.texels);
    return {low_nibbles(texels), high_nibbles(texels)};
}

HWY_INLINE RowVector plane_shades(const PlaneLight& light, size_t group) {
    const hn::Rebind<uint16_t, Groups> narrow;
    const auto distances = hn::BitCast(Pairs{}, hn::PromoteTo(Groups{}, hn::LoadU(narrow, &(*light.distances)[group])));
    const hn::RebindToSigned<Groups> wide;
    const auto fog = hn::BitCast(wide, hn::MulHigh(distances, pairs(light.fog)));
    const auto gloom =
        hn::Min(hn::Max(hn::Add(fog, hn::Set(wide, light.base)), hn::Zero(wide)), hn::Set(wide, light.limit));
    const RowVector first_of_group = hn::And(hn::Iota(Rows{}, 0), bytes(0x0C));
    return high_nibbles(hn::Add(hn::TableLookupBytes(as_rows(gloom), first_of_group), repeated(light.thresholds)));
}

/// The top byte of `origin + distance * rate` for each row.
HWY_INLINE RowVector plane_coordinate(const RowDistances& distances, size_t group, uint32_t origin, uint32_t rate) {
    const auto at = [&](size_t row) FIXIE_VECTOR_LAMBDA {
        return hn::Add(hn::Mul(hn::LoadU(Groups{}, &distances[row][group]), groups(rate)), groups(origin));
    };
    GroupVector packed = hn::ShiftRight<24>(at(0));
    packed = hn::OrAnd(packed, hn::ShiftRight<16>(at(1)), groups(0x0000FF00));
    packed = hn::OrAnd(packed, hn::ShiftRight<8>(at(2)), groups(0x00FF0000));
    return as_rows(hn::OrAnd(packed, at(3), groups(0xFF000000)));
}

/// Byte `index` of the column that the top five bits of `u` choose, among `2^Bits` columns. A tree of shuffles over
/// the whole image is several times quicker than a gather.
template <int Bits>
HWY_INLINE RowVector pick_bytes(const ImageColumn* columns, RowVector u, RowVector index) {
    if constexpr (Bits == 0) {
        return hn::TableLookupBytes(table(*columns), index);
    } else {
        return hn::IfThenElse(has_bit<Bits + 2>(u), pick_bytes<Bits - 1>(columns + (1 << (Bits - 1)), u, index),
                              pick_bytes<Bits - 1>(columns, u, index));
    }
}

inline void fill(Span span, RowPattern colours) {
    write_vectors(span, [&](RowVector /*old*/) FIXIE_VECTOR_LAMBDA { return repeated(colours); });
}

inline void wall(Span span, const Stretch& stretch) {
    const RowVector palette = table(*stretch.slice.palette);
    const ColumnTables slots = slots_of(stretch.slice);
    const ColumnTables colours{hn::TableLookupBytes(palette, slots.even), hn::TableLookupBytes(palette, slots.odd)};
    const RowVector shades = repeated(stretch.shades);
    TexelWalk walk{span, stretch};
    write_vectors(span, [&](RowVector /*old*/) FIXIE_VECTOR_LAMBDA { return dim_rows(walk.next(colours), shades); });
}

inline void sprite(Span span, const Stretch& stretch) {
    const ColumnTables slots = slots_of(stretch.slice);
    if (hn::AllTrue(Rows{}, hn::Eq(hn::Or(slots.even, slots.odd), bytes(0)))) return;
    const RowVector palette = table(*stretch.slice.palette);
    const RowVector shades = repeated(stretch.shades);
    TexelWalk walk{span, stretch};
    write_vectors(span, [&](RowVector old) FIXIE_VECTOR_LAMBDA {
        const RowVector slot = walk.next(slots);
        return hn::IfThenElse(hn::Eq(slot, bytes(0)), old, dim_rows(hn::TableLookupBytes(palette, slot), shades));
    });
}

inline void flat_plane(Span span, const PlaneLight& shared_light, Colour colour) {
    const PlaneLight light = shared_light;  // a copy cannot be changed by the stores, so it stays in registers
    auto group = static_cast<size_t>(first_row_of_vector(span) / 4);
    write_vectors(span, [&](RowVector /*old*/) FIXIE_VECTOR_LAMBDA {
        const RowVector shades = plane_shades(light, group);
        group += hn::Lanes(Groups{});
        return hn::Sub(bytes(colour), shades);
    });
}

inline void textured_plane(Span span, const PlaneLight& shared_light, const PlaneTexture& shared_texture) {
    const PlaneLight light = shared_light;
    const PlaneTexture texture = shared_texture;
    auto group = static_cast<size_t>(first_row_of_vector(span) / 4);
    write_vectors(span, [&](RowVector /*old*/) FIXIE_VECTOR_LAMBDA {
        const RowVector u = plane_coordinate(*texture.distances, group, texture.u, texture.u_rate);
        const RowVector v = plane_coordinate(*texture.distances, group, texture.v, texture.v_rate);
        const RowVector both = pick_bytes<5>(texture.image->columns.data(), u, high_nibbles(v));
        const RowVector slot = hn::IfThenElse(has_bit<3>(v), high_nibbles(both), low_nibbles(both));
        const RowVector shades = plane_shades(light, group);
        group += hn::Lanes(Groups{});
        return dim_rows(hn::TableLookupBytes(table(texture.image->palette), slot), shades);
    });
}

inline void dim(Span span, RowPattern shades) {
    write_vectors(span, [&](RowVector old) FIXIE_VECTOR_LAMBDA { return dim_rows(old, repeated(shades)); });
}

}  // namespace fixie::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
