// Cards and signals that the player can fetch and come back from are simply taken. Each one that lies beyond a point of
// no return is a branch, since it may cut the player off from the others.
#include "authoring/levels/check/survey.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "authoring/levels/check/terrain.hpp"
#include "authoring/levels/meaning.hpp"
#include "games/shooter/things.hpp"

namespace fixie::check {
namespace {

constexpr int32_t most_stages = 1024;
constexpr int64_t most_moves = 400'000'000;  // over all stages

/// The moves among all the spots that can be reached from one.
class Region {
public:
    Region(Terrain& terrain, Spot origin) : sources_(terrain.spot_count()), has_(terrain.spot_count()) {
        spots_.push_back(origin);
        has_[origin] = true;
        for (size_t next = 0; next < spots_.size(); ++next) {
            for (const Spot to : terrain.moves_from(spots_[next])) {
                ++moves_;
                sources_[to].push_back(spots_[next]);
                if (!has_[to]) spots_.push_back(to);
                has_[to] = true;
            }
        }
    }

    /// The nearest first.
    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }
    [[nodiscard]] bool has(Spot spot) const { return has_[spot]; }
    [[nodiscard]] int64_t moves() const { return moves_; }

    /// By spot: whether there is a way from it to one of the goals.
    [[nodiscard]] std::vector<bool> leading_to(std::vector<Spot> goals) const {
        std::vector<bool> leads(has_.size());
        for (const Spot goal : goals) leads[goal] = true;
        for (size_t next = 0; next < goals.size(); ++next) {
            for (const Spot from : sources_[goals[next]]) {
                if (!leads[from]) goals.push_back(from);
                leads[from] = true;
            }
        }
        return leads;
    }

private:
    std::vector<Spot> spots_;
    std::vector<std::vector<Spot>> sources_;
    std::vector<bool> has_;
    int64_t moves_ = 0;
};

/// Where the player is, and with what.
struct Stage {
    Spot spot;
    Progress progress;
};

/// A way to gain a card or a signal, from any of some spots.
struct Gain {
    std::vector<Spot> spots;
    Progress progress;
    bool is_on_a_mover = false;
};

class Surveyor {
public:
    Surveyor(Level level, int32_t difficulty) : level_{level}, difficulty_{difficulty}, terrain_{level, difficulty} {
        survey_.reached_cells.resize(terrain_.world().cell_count());
        survey_.dead_ends.resize(terrain_.world().cell_count());
        survey_.reached_things.resize(level.things().size());
        has_exit_ =
            std::ranges::any_of(level.things(), [](const Thing& thing) { return kind_of(thing) == ThingKind::exit; });
    }

    Survey run(uint8_t cards) {
        pending_.push_back({start(), {cards, {}}});
        for (int32_t stages = 0; !pending_.empty();) {
            Stage stage = pending_.back();
            pending_.pop_back();
            hand_over(stage.progress);
            if (has_been_played(stage)) continue;
            if (++stages > most_stages || moves_ > most_moves) {
                survey_.is_complete = false;
                break;
            }
            play(stage);
        }
        return survey_;
    }

private:
    /// The spots that are as good as one another, having led to one another with this progress.
    struct Played {
        Progress progress;
        std::vector<bool> spots;
    };

    [[nodiscard]] Spot start() const { return terrain_.world().ordinal(level_.header().start.cell); }

    [[nodiscard]] bool suits_difficulty(const Thing& thing) const { return lowest_difficulty(thing) <= difficulty_; }

    void hand_over(Progress& progress) {
        for (std::optional<Progress> before; before != progress;) {
            before = progress;
            for (const Thing& thing : level_.things()) {
                if (!is_carried(thing) || !suits_difficulty(thing) || !progress.allows(thing.waits_for)) continue;
                progress = progress.after(thing);
                mark_reached(thing);
            }
        }
    }

    void mark_reached(const Thing& thing) { survey_.reached_things[&thing - level_.things().data()] = true; }

    [[nodiscard]] bool has_been_played(const Stage& stage) const {
        return std::ranges::any_of(played_, [&](const Played& played) {
            return played.spots[stage.spot] && played.progress == stage.progress;
        });
    }

    [[nodiscard]] std::vector<Spot> spots_near(const Thing& thing, const Region& region) const {
        if (!terrain_.is_present(thing)) return {};
        std::vector<Spot> spots = terrain_.spots_near(thing);
        std::erase_if(spots, [&](Spot spot) { return !region.has(spot); });
        return spots;
    }

    /// Returns the spots from which an exit is touched.
    std::vector<Spot> visit_things(const Stage& stage, const Region& region, std::vector<Gain>& gains) {
        std::vector<Spot> exits;
        for (const Thing& thing : level_.things()) {
            const ThingKind kind = kind_of(thing);
            if (is_monster(kind) || is_carried(thing) || (kind == ThingKind::barrel && thing.sends == 0)) continue;
            const Progress progress = stage.progress.after(thing);
            const bool is_news = progress != stage.progress;
            if (!is_news && kind != ThingKind::exit && survey_.reached_things[&thing - level_.things().data()])
                continue;
            const std::vector<Spot> spots = spots_near(thing, region);
            if (spots.empty()) continue;
            mark_reached(thing);
            if (kind == ThingKind::exit) exits.insert(exits.end(), spots.begin(), spots.end());
            if (is_news) gains.push_back({spots, progress});
        }
        return exits;
    }

    /// A group's signal needs each of its monsters in range. The player ends up by the one hardest to come back from.
    void visit_monsters(const Stage& stage, const Region& region, const std::vector<bool>& returns,
                        std::vector<Gain>& gains) {
        std::map<Signal, std::vector<const Thing*>> groups;
        for (const Thing& thing : level_.things()) {
            const bool counts = is_monster(kind_of(thing)) && suits_difficulty(thing) && thing.waits_for != thing.sends;
            if (counts && !stage.progress.allows(thing.sends)) groups[thing.sends].push_back(&thing);
        }
        for (const auto& [signal, monsters] : groups) {
            Gain gain{.progress = stage.progress.after(*monsters[0])};
            for (const Thing* monster : monsters) {
                const std::vector<Spot> spots = spots_near(*monster, region);
                if (gain.spots.empty() || std::ranges::none_of(spots, [&](Spot spot) { return returns[spot]; }))
                    gain.spots = spots;
                if (spots.empty()) break;
            }
            if (!gain.spots.empty()) gains.push_back(gain);
        }
    }

    void visit_cells(const Stage& stage, const Region& region, std::vector<Gain>& gains) {
        std::map<Signal, Gain> by_signal;
        for (const Spot spot : region.spots()) {
            const Cell cell = terrain_.cell_of(spot);
            survey_.reached_cells[terrain_.world().ordinal(cell)] = true;
            const CellType& type = terrain_.world().type(cell);
            if (stage.progress.allows(type.sends)) continue;
            Gain& gain = by_signal.try_emplace(type.sends, Gain{.progress = stage.progress}).first->second;
            gain.progress.signals.set(type.sends);
            gain.spots.push_back(spot);
            gain.is_on_a_mover = gain.is_on_a_mover || type.motion != Motion::none;
        }
        for (const auto& [signal, gain] : by_signal) gains.push_back(gain);
    }

    void play(const Stage& stage) {
        terrain_.set_progress(stage.progress);
        const Region region{terrain_, stage.spot};
        moves_ += region.moves() + terrain_.spot_count();
        const std::vector<bool> returns = region.leading_to({stage.spot});
        played_.push_back({stage.progress, returns});

        std::vector<Gain> gains;
        std::vector<Spot> goals = visit_things(stage, region, gains);
        survey_.is_finishable = survey_.is_finishable || !goals.empty();
        visit_monsters(stage, region, returns, gains);
        visit_cells(stage, region, gains);

        if (!has_exit_ && region.has(start())) goals.push_back(start());
        for (const Gain& gain : gains) goals.insert(goals.end(), gain.spots.begin(), gain.spots.end());
        const std::vector<bool> goes_on = region.leading_to(goals);
        for (const Spot spot : region.spots()) {
            if (!goes_on[spot]) survey_.dead_ends[terrain_.world().ordinal(terrain_.cell_of(spot))] = true;
        }
        choose_next(gains, returns);
    }

    /// A floor that sends a signal may carry the player off, so it counts as a point of no return.
    void choose_next(const std::vector<Gain>& gains, const std::vector<bool>& returns) {
        for (const Gain& gain : gains) {
            const auto safe = std::ranges::find_if(gain.spots, [&](Spot spot) { return returns[spot]; });
            if (safe == gain.spots.end() || gain.is_on_a_mover) continue;
            pending_.push_back({*safe, gain.progress});
            return;
        }
        for (const Gain& gain : gains) {
            for (const Spot spot : gain.spots) pending_.push_back({spot, gain.progress});
        }
    }

    Level level_;
    int32_t difficulty_;
    Terrain terrain_;
    bool has_exit_ = false;
    Survey survey_;
    std::vector<Stage> pending_;
    std::vector<Played> played_;
    int64_t moves_ = 0;
};

}  // namespace

Survey survey(Level level, int32_t difficulty, uint8_t cards) { return Surveyor{level, difficulty}.run(cards); }

}  // namespace fixie::check
