#include "authoring/levels/native/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace fixie::native {
namespace {

uint32_t point_key(MapPoint point) {
    return static_cast<uint32_t>(static_cast<uint16_t>(point.x)) << 16 | static_cast<uint16_t>(point.y);
}

double distance_between(MapPoint a, MapPoint b) { return std::sqrt(static_cast<double>(-advance(a, b, a))); }

/// All the corners of a level, sorted into north-south bands so that those near a side are found by bisection.
class CornerIndex {
public:
    explicit CornerIndex(const std::vector<Outline>& outlines) {
        for (const Outline& outline : outlines) {
            for (const Side& side : outline) corners_.emplace_back(band_of(side.start.x), side.start.y, side.start.x);
        }
        std::ranges::sort(corners_);
        corners_.erase(std::ranges::unique(corners_).begin(), corners_.end());
    }

    /// Between the side's ends, in order from its start.
    [[nodiscard]] std::vector<MapPoint> corners_on(const Side& side) const {
        std::vector<MapPoint> found;
        const auto [south, north] = std::minmax<int32_t>({side.start.y, side.end.y});
        const auto [west, east] = std::minmax<int32_t>({side.start.x, side.end.x});
        for (int32_t band = band_of(west); band <= band_of(east); ++band) {
            const auto last = std::ranges::lower_bound(corners_, Corner{band, north + 1, INT32_MIN});
            for (auto at = std::ranges::lower_bound(corners_, Corner{band, south, INT32_MIN}); at != last; ++at) {
                const MapPoint point{static_cast<int16_t>(std::get<2>(*at)), static_cast<int16_t>(std::get<1>(*at))};
                if (lies_on(side, point)) found.push_back(point);
            }
        }
        std::ranges::sort(found, {}, [&](MapPoint point) {
            return std::pair{-advance(side.end, side.start, point), point_key(point)};
        });
        return found;
    }

private:
    using Corner = std::tuple<int32_t, int32_t, int32_t>;  // band, y, x

    static int32_t band_of(int32_t x) { return x >> 7; }

    /// Rounding to map points can move a corner and a slanting side this far apart.
    static bool lies_on(const Side& side, MapPoint point) {
        const bool slants = side.start.x != side.end.x && side.start.y != side.end.y;
        const double off_line = std::abs(static_cast<double>(turn(side.start, side.end, point))) / side.length();
        return off_line <= (slants ? 1.42 : 0) && advance(side.start, point, side.end) > 0;
    }

    std::vector<Corner> corners_;
};

/// Anticlockwise from the direction of `from` to that of `to`, both seen from `corner`: above 0, up to a whole turn.
double angle_at(MapPoint corner, MapPoint from, MapPoint to) {
    const double angle =
        std::atan2(static_cast<double>(turn(corner, from, to)), static_cast<double>(-advance(from, corner, to)));
    return angle > 0 ? angle : angle + 2 * std::numbers::pi;
}

/// Sides linked into loops. Each corner that points inwards is cut to another until none is left, which also ties
/// every hole to the outside.
class Splitter {
public:
    explicit Splitter(const Outline& sides) {
        std::unordered_multiset<uint64_t> present;
        for (const Side& side : sides) present.insert(side_key(side.start, side.end));
        for (const Side& side : sides) {
            is_sound_ = is_sound_ && present.count(side_key(side.start, side.end)) == 1;
            if (!present.contains(side_key(side.end, side.start))) nodes_.push_back({side});
        }
    }

    std::vector<Outline> split() {
        if (!is_sound_ || !link() || has_crossing()) return {};
        for (size_t node = 0; node < nodes_.size(); ++node) {
            while (points_inwards(node)) {
                if (!cut_from(node)) return {};
            }
        }
        return loops();
    }

private:
    static constexpr size_t none = SIZE_MAX;

    /// A side, and the corner at its start.
    struct Node {
        Side side;
        size_t next = none, previous = none;
    };

    [[nodiscard]] MapPoint at(size_t node) const { return nodes_[node].side.start; }
    [[nodiscard]] MapPoint before(size_t node) const { return at(nodes_[node].previous); }
    [[nodiscard]] MapPoint after(size_t node) const { return nodes_[node].side.end; }
    [[nodiscard]] bool points_inwards(size_t node) const { return turn(before(node), at(node), after(node)) < 0; }

    void join(size_t first, size_t second) {
        nodes_[first].next = second;
        nodes_[second].previous = first;
    }

    /// Where several sides leave one point, the boundary takes the sharpest left turn.
    bool link() {
        std::unordered_map<uint32_t, std::vector<size_t>> leaving;
        for (size_t node = 0; node < nodes_.size(); ++node) leaving[point_key(at(node))].push_back(node);
        for (size_t node = 0; node < nodes_.size(); ++node) {
            const size_t next = std::ranges::min(leaving.at(point_key(after(node))), {}, [&](size_t candidate) {
                return angle_at(after(node), after(candidate), at(node));
            });
            if (nodes_[next].previous != none) return false;
            join(node, next);
        }
        return true;
    }

    [[nodiscard]] bool meets_a_side(MapPoint from, MapPoint to) const {
        return std::ranges::any_of(
            nodes_, [&](const Node& node) { return lines_meet(from, to, node.side.start, node.side.end); });
    }

    [[nodiscard]] bool has_crossing() const {
        return std::ranges::any_of(nodes_,
                                   [&](const Node& node) { return meets_a_side(node.side.start, node.side.end); });
    }

    /// Whether a line from this corner to `point` sets off into the room.
    [[nodiscard]] bool opens_to(size_t node, MapPoint point) const {
        const bool clears_next = turn(at(node), after(node), point) > 0;
        const bool clears_previous = turn(before(node), at(node), point) > 0;
        return points_inwards(node) ? clears_next || clears_previous : clears_next && clears_previous;
    }

    /// Lower for a cut that leaves no inward corner here, and no sliver.
    [[nodiscard]] double awkwardness(size_t node, MapPoint point) const {
        const bool settles = turn(at(node), after(node), point) >= 0 && turn(before(node), at(node), point) >= 0;
        const double sharpest =
            std::min(angle_at(at(node), after(node), point), angle_at(at(node), point, before(node)));
        return (points_inwards(node) && settles ? 0.4 : 1.0) * (1 + 0.2 / sharpest);
    }

    bool cut_from(size_t node) {
        std::vector<std::pair<float, size_t>> candidates;
        for (size_t other = 0; other < nodes_.size(); ++other) {
            if (!opens_to(node, at(other)) || !opens_to(other, at(node))) continue;
            const double cost =
                distance_between(at(node), at(other)) * awkwardness(node, at(other)) * awkwardness(other, at(node));
            candidates.emplace_back(static_cast<float>(cost), other);
        }
        std::ranges::sort(candidates);
        const auto best = std::ranges::find_if(
            candidates, [&](const auto& candidate) { return !meets_a_side(at(node), at(candidate.second)); });
        if (best == candidates.end()) return false;

        const size_t other = best->second;
        const size_t there = nodes_.size();
        const size_t back = there + 1;
        const Side cut{.start = at(node), .end = at(other), .texture = nodes_[node].side.texture, .is_cut = true};
        nodes_.push_back({cut});
        nodes_.push_back({cut.reversed()});
        join(nodes_[node].previous, there);
        join(nodes_[other].previous, back);
        join(there, other);
        join(back, node);
        return true;
    }

    [[nodiscard]] std::vector<Outline> loops() const {
        std::vector<Outline> pieces;
        std::vector<bool> taken(nodes_.size());
        for (size_t first = 0; first < nodes_.size(); ++first) {
            if (taken[first]) continue;
            Outline& piece = pieces.emplace_back();
            for (size_t node = first; !taken[node]; node = nodes_[node].next) {
                taken[node] = true;
                piece.push_back(nodes_[node].side);
            }
            if (!is_convex(corners_of(piece))) return {};
        }
        return pieces;
    }

    std::vector<Node> nodes_;
    bool is_sound_ = true;
};

bool is_one_convex_loop(const Outline& sides) {
    for (size_t index = 0; index < sides.size(); ++index) {
        if (sides[index].end != sides[(index + 1) % sides.size()].start) return false;
    }
    return is_convex(corners_of(sides));
}

}  // namespace

double Side::length() const { return distance_between(start, end); }

Side Side::reversed() const {
    Side side = *this;
    std::swap(side.start, side.end);
    if (distance) side.distance = -*distance - length();
    return side;
}

std::vector<Wall> corners_of(const Outline& outline) {
    std::vector<Wall> corners;
    corners.reserve(outline.size());
    for (const Side& side : outline) corners.push_back({.start = side.start});
    return corners;
}

uint64_t side_key(MapPoint start, MapPoint end) { return uint64_t{point_key(start)} << 32 | point_key(end); }

void cut_where_touching(std::vector<Outline>& outlines) {
    const CornerIndex index{outlines};
    for (Outline& outline : outlines) {
        Outline cut;
        for (const Side& side : outline) {
            cut.push_back(side);
            for (const MapPoint point : index.corners_on(side)) {
                if (std::ranges::any_of(outline, [&](const Side& own) { return own.start == point; })) continue;
                Side rest = cut.back();
                rest.start = cut.back().end = point;
                if (rest.distance) *rest.distance += cut.back().length();
                cut.push_back(rest);
            }
        }
        outline = std::move(cut);
    }
}

std::vector<Outline> convex_pieces(const Outline& sides) {
    if (is_one_convex_loop(sides)) return {sides};
    return Splitter{sides}.split();
}

}  // namespace fixie::native
