#include "core/placing/tidy_up_rounds.h"

#include "core/base/progress.h"
#include "core/placing/tidy_up_pass.h"
#include "core/placing/tidy_up_spacing.h"
#include "core/scene/spatial_index.h"

namespace nearside::tidy {
namespace {

/// A diagram takes a handful. This only bounds the time.
constexpr int mostRounds = 60;
/// How far a member may stick out of its container, as in `containersOf`.
constexpr double leeway = 1;

SpatialIndex indexOfContainers(const std::vector<Piece>& pieces)
{
    return {static_cast<Slot>(pieces.size()),
            [&](Slot index) { return pieces[index].isContainer ? pieces[index].frame : Rect{}; }};
}

/// For each piece, the containers that it lies within.
std::vector<Selection> enclosuresOf(const std::vector<Piece>& pieces)
{
    const SpatialIndex containers = indexOfContainers(pieces);
    std::vector<Selection> enclosures;
    enclosures.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        std::vector<Slot> round = containers.meeting(Rect::around(piece.frame.centre(), 0));
        std::erase_if(round, [&](Slot other) {
            return !pieces[other].isOpen || !pieces[other].frame.grown(leeway).encloses(piece.frame);
        });
        enclosures.push_back(selectionOf(std::move(round)));
    }
    return enclosures;
}

bool liesAlike(const std::vector<Piece>& a, const std::vector<Piece>& b)
{
    return std::ranges::equal(a, b, [](const Piece& one, const Piece& other) {
        return one.frame.grown(hair).encloses(other.frame) && other.frame.grown(hair).encloses(one.frame);
    });
}

/// Takes `moved` unless that would change what a container holds.
void adopt(std::vector<Piece>& pieces, std::vector<Piece> moved)
{
    if (!liesAlike(pieces, moved) && enclosuresOf(pieces) == enclosuresOf(moved))
        pieces = std::move(moved);
}

std::vector<std::size_t> depthsOf(const std::vector<Piece>& pieces)
{
    std::vector<std::size_t> depths;
    depths.reserve(pieces.size());
    for (const Piece& piece : pieces)
        depths.push_back(piece.parent ? depths[*piece.parent] + 1 : 0);
    return depths;
}

/// The depths at which an open container overlaps something beside it, rising.
std::vector<std::size_t> crowdedDepthsOf(const std::vector<Piece>& pieces)
{
    constexpr std::size_t mostSearched = 1000;
    const SpatialIndex containers = indexOfContainers(pieces);
    const std::vector<std::size_t> depths = depthsOf(pieces);
    std::vector<std::size_t> crowded;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        const auto overlaps = [&](Slot other) {
            return other != index && pieces[other].isOpen && pieces[other].parent == piece.parent &&
                   pieces[other].frame.grown(-leeway).intersects(piece.box);
        };
        const auto met = containers.meetingAtMost(piece.box, mostSearched);
        if (piece.freedom != Freedom::Scenery && (!met || std::ranges::any_of(*met, overlaps)))
            crowded.push_back(depths[index]);
    }
    std::ranges::sort(crowded);
    crowded.erase(std::ranges::unique(crowded).begin(), crowded.end());
    return crowded;
}

/// Removes the overlaps at that depth, where each container moves whole. Its sides alone could not get past the members
/// of another.
std::vector<Piece> separatedAt(std::size_t depth, std::vector<Piece> pieces)
{
    const std::vector<std::size_t> depths = depthsOf(pieces);
    std::vector<std::size_t> standIns(pieces.size()); // In `outer`: the piece itself, or what carries it.
    Arrangement outer;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        Piece piece = pieces[index];
        if (depths[index] > depth) {
            Piece& carrier = outer.pieces[standIns[index] = standIns[*piece.parent]];
            if (piece.freedom != Freedom::Moves)
                carrier.freedom = std::max(carrier.freedom, Freedom::Locked);
            continue;
        }
        if (piece.parent)
            piece.parent = standIns[*piece.parent];
        piece.isOpen = piece.isOpen && depths[index] < depth;
        if (!piece.isOpen && piece.freedom == Freedom::Grows)
            piece.freedom = Freedom::Obstacle;
        standIns[index] = outer.pieces.size();
        outer.pieces.push_back(piece);
    }
    const std::vector<Piece> before = outer.pieces;
    for (Pass pass : {Pass{Way::Across, true}, Pass{Way::Down, true}})
        outer.pieces = tidiedAlong(outer, pass);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& standIn = outer.pieces[standIns[index]];
        if (standIn.isOpen)
            pieces[index].frame = pieces[index].box = standIn.frame;
        else
            pieces[index].move(standIn.frame.topLeft() - before[standIns[index]].frame.topLeft());
    }
    return pieces;
}

bool hasOverlap(const std::vector<Piece>& pieces)
{
    const SpatialIndex index(static_cast<Slot>(pieces.size()),
                             [&](Slot piece) { return pieces[piece].isInOrder() ? pieces[piece].frame : Rect{}; });
    return std::ranges::any_of(pieces, [&](const Piece& piece) {
        const Rect inside = piece.frame.grown(-leeway);
        return piece.isInOrder() && !inside.empty() && std::ranges::any_of(index.meeting(inside), [&](Slot other) {
                   return &pieces[other] != &piece && pieces[other].parent == piece.parent &&
                          pieces[other].frame.intersects(inside);
               });
    });
}

std::vector<Piece> afterRounds(Arrangement arrangement)
{
    std::vector<Piece>& pieces = arrangement.pieces;
    std::array passes{Pass{Way::Across}, Pass{Way::Down}};
    // Gaps that were chosen anew in every round would swell. But the last round must choose them as a first would.
    bool choosesGaps = true;
    for (int round = 0; round < mostRounds; ++round) {
        reportProgress(1 - 1 / (1 + round / 2.0));
        std::vector<Piece> before = pieces;
        for (const std::size_t depth : crowdedDepthsOf(pieces))
            adopt(pieces, separatedAt(depth, pieces));
        for (Pass& pass : passes) {
            if (choosesGaps)
                pass.gap = 0;
            adopt(pieces, tidiedAlong(arrangement, pass));
        }
        const bool changed = !liesAlike(before, pieces);
        if (choosesGaps && !changed)
            return before;
        choosesGaps = !changed;
    }
    return std::move(pieces);
}

} // namespace

std::vector<Piece> settled(Arrangement arrangement)
{
    // A layout left just the room that its connectors need, and to move its shapes would undo their routes.
    if (std::ranges::any_of(arrangement.pieces, &Piece::isAsLaidOut)) {
        Arrangement held = arrangement;
        for (Piece& piece : held.pieces)
            if (piece.isAsLaidOut)
                piece.freedom = std::max(piece.freedom, Freedom::Locked);
        if (std::vector<Piece> pieces = afterRounds(std::move(held)); !hasOverlap(pieces))
            return pieces;
    }
    return afterRounds(std::move(arrangement));
}

} // namespace nearside::tidy
