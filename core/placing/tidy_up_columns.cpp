#include "core/placing/tidy_up_columns.h"

#include <map>

namespace nearside::tidy {
namespace {

/// Centres get into line if they are nearer than this, and each lies within the others' shapes.
constexpr double centreReach = 40;
constexpr double sideReach = 16;

enum class Part : std::uint8_t { Left, Right, Centre, Fence };

struct Mark {
    double at = 0;
    std::size_t piece = 0;
    Part part = Part::Centre;
};

struct Column {
    Stop stop;
    std::vector<Mark> marks;
};

class Aligner {
public:
    Aligner(const std::vector<Piece>& pieces, Way way, bool aligns) : pieces_(pieces), way_(way), aligns_(aligns) {}

    /// The marks are all centres, or all sides.
    void gather(std::vector<Mark> marks)
    {
        std::ranges::stable_sort(marks, {}, &Mark::at);
        for (const Mark& mark : marks) {
            if (!open_.empty() && !reaches(mark))
                close();
            if (mark.part == Part::Centre && collides(mark))
                turnedAway_.push_back(mark);
            else
                take(mark);
        }
        close();
    }

    std::vector<Column> columns;

private:
    [[nodiscard]] double reachOf(const Mark& mark) const
    {
        return mark.part == Part::Centre ? std::min(centreReach, pieces_[mark.piece].frame.width() / 2) : sideReach;
    }

    [[nodiscard]] bool reaches(const Mark& mark) const
    {
        if (mark.at - open_.back().at < hair)
            return true;
        const Mark& first = open_.front();
        const bool isAlike =
            mark.part == Part::Centre || (mark.part == first.part && !pinnedAt_ && !pieces_[mark.piece].stays() &&
                                          pieces_[mark.piece].parent == pieces_[first.piece].parent);
        return aligns_ && isAlike && mark.at - first.at < std::min(reach_, reachOf(mark)) &&
               !(pinnedAt_ && pieces_[mark.piece].stays());
    }

    /// True if it overlaps a member, and the two are to part along this axis.
    [[nodiscard]] bool collides(const Mark& mark) const
    {
        const Piece& piece = pieces_[mark.piece];
        const auto collidesWith = [&](auto member) {
            const Piece& other = pieces_[member->second];
            return areLevel(piece, other) && (way_ == Way::Down || liesMoreBesideThanBelow(piece, other));
        };
        const auto below = members_.lower_bound(piece.box.centre().y);
        return (below != members_.end() && collidesWith(below)) ||
               (below != members_.begin() && collidesWith(std::prev(below)));
    }

    void take(const Mark& mark)
    {
        reach_ = open_.empty() ? reachOf(mark) : std::min(reach_, reachOf(mark));
        open_.push_back(mark);
        members_.emplace(pieces_[mark.piece].box.centre().y, mark.piece);
        if (pieces_[mark.piece].stays())
            pinnedAt_ = mark.at;
    }

    void addColumn(double at, std::vector<Mark> marks)
    {
        Stop stop{at, true};
        for (const Mark& mark : marks)
            if (pieces_[mark.piece].freedom == Freedom::Grows)
                (mark.part == Part::Left ? stop.high : stop.low) = mark.at;
        if (std::ranges::any_of(marks, [&](const Mark& mark) { return pieces_[mark.piece].stays(); }))
            stop.pin();
        columns.push_back({stop, std::move(marks)});
    }

    void close()
    {
        if (open_.empty())
            return;
        // Sides meet at the innermost, so that none passes something that lies outside its container.
        const Part part = open_.front().part;
        const Mark& leader =
            part == Part::Left ? open_.back() : open_[part == Part::Right ? 0 : (open_.size() - 1) / 2];
        const double at = pinnedAt_.value_or(leader.at);
        addColumn(at, std::exchange(open_, {}));
        for (const Mark& mark : std::exchange(turnedAway_, {}))
            addColumn(pieces_[mark.piece].stays() ? mark.at : std::max(at, mark.at), {mark});
        members_.clear();
        pinnedAt_.reset();
    }

    const std::vector<Piece>& pieces_;
    Way way_;
    bool aligns_;
    std::vector<Mark> open_; ///< The column that is being gathered. The rest is about that too.
    std::vector<Mark> turnedAway_;
    std::map<double, std::size_t> members_; ///< From top to bottom.
    double reach_ = 0;
    std::optional<double> pinnedAt_;
};

std::vector<Column> sortedColumnsOf(const std::vector<Piece>& pieces, Way way, bool aligns)
{
    std::vector<Mark> centres;
    std::vector<Mark> sides;
    std::vector<Column> others;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        const Mark centre{piece.frame.centre().x, index};
        if (!piece.isInOrder()) {
            others.emplace_back(Column{{centre.at}, {centre}}).stop.pin();
            continue;
        }
        if (piece.isOpen)
            sides.insert(sides.end(), {{piece.box.left, index, Part::Left}, {piece.box.right, index, Part::Right}});
        else
            centres.push_back(centre);
        others.push_back({{piece.box.right - (piece.isOpen ? 0 : hair)}, {{piece.box.right, index, Part::Fence}}});
    }
    Aligner aligner(pieces, way, aligns);
    aligner.gather(std::move(centres));
    aligner.gather(std::move(sides));
    std::vector<Column> columns = std::move(aligner.columns);
    std::ranges::move(others, std::back_inserter(columns));
    std::ranges::stable_sort(columns, {}, [](const Column& column) { return column.stop.at; });
    return columns;
}

} // namespace

bool areLevel(const Piece& a, const Piece& b)
{
    return a.box.top < b.box.bottom - hair && b.box.top < a.box.bottom - hair;
}

bool liesMoreBesideThanBelow(const Piece& a, const Piece& b)
{
    const Vector apart = b.frame.centre() - a.frame.centre();
    return std::abs(apart.x) * (a.box.height() + b.box.height()) >
           std::abs(apart.y) * (a.box.width() + b.box.width()) + hair;
}

Columns columnsOf(const std::vector<Piece>& pieces, Way way, bool aligns)
{
    Columns result;
    result.holds.resize(pieces.size());
    for (const Column& column : sortedColumnsOf(pieces, way, aligns)) {
        const std::size_t stop = result.stops.size();
        result.stops.push_back(column.stop);
        for (const auto& [at, piece, part] : column.marks) {
            if (part == Part::Fence)
                result.fences.push_back({stop, piece});
            if (part == Part::Left || part == Part::Centre)
                result.holds[piece].front() = {stop, at};
            if (part == Part::Right || part == Part::Centre)
                result.holds[piece].back() = {stop, at};
        }
    }
    return result;
}

} // namespace nearside::tidy
