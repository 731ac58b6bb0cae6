// A list with its capacity in its type. It holds no pointer, so a byte copy is a good copy.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fixie {

template <class Item, int32_t Capacity>
class FixedList {
public:
    static constexpr int32_t capacity = Capacity;

    [[nodiscard]] constexpr int32_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

    constexpr Item& operator[](int32_t index) { return items_[static_cast<size_t>(index)]; }
    constexpr const Item& operator[](int32_t index) const { return items_[static_cast<size_t>(index)]; }
    constexpr Item* begin() { return items_.data(); }
    constexpr Item* end() { return items_.data() + size_; }
    [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items_.data() + size_; }

    /// The stored item, or null if the list is full.
    constexpr Item* add(const Item& item) { return full() ? nullptr : &((*this)[size_++] = item); }

    /// The last item takes the removed one's place.
    constexpr void remove(int32_t index) { (*this)[index] = (*this)[--size_]; }
    constexpr void clear() { size_ = 0; }

    /// New items are blank. `new_size` is at most the capacity.
    constexpr void resize(int32_t new_size) {
        while (size_ < new_size) (*this)[size_++] = Item{};
        size_ = new_size;
    }

private:
    int32_t size_ = 0;
    std::array<Item, static_cast<size_t>(Capacity)> items_{};
};

/// A row of bits, of which only the live bytes are stored or hashed.
template <int32_t Capacity>
class BitList {
public:
    /// Makes room for `count` bits, all clear.
    constexpr void reset(int32_t count) {
        bytes_.clear();
        bytes_.resize((count + 7) / 8);
    }
    [[nodiscard]] constexpr bool has_room_for_exactly(int32_t count) const { return bytes_.size() == (count + 7) / 8; }
    constexpr bool operator[](int32_t index) const { return ((bytes_[index >> 3] >> (index & 7)) & 1) != 0; }
    constexpr void set(int32_t index) { bytes_[index >> 3] |= static_cast<uint8_t>(1 << (index & 7)); }
    constexpr void clear(int32_t index) { bytes_[index >> 3] &= static_cast<uint8_t>(~(1 << (index & 7))); }

    static constexpr void list_fields(auto& self, auto& visit) { visit("bytes", self.bytes_); }

private:
    FixedList<uint8_t, (Capacity + 7) / 8> bytes_;
};

}  // namespace fixie
