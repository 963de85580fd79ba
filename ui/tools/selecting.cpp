#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/plans.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "ui/tools/drag_construction.h"
#include "ui/tools/draw_dimension.h"
#include "ui/tools/gestures.h"
#include "ui/tools/grabbing.h"
#include "ui/tools/handles.h"
#include "ui/tools/parts.h"

namespace nearside {
namespace {

GesturePtr beginHandleDrag(ToolContext& context, const Pointer& press, const Handle& handle)
{
    if (handle.isOfPart()) {
        GesturePtr drag = beginPartDrag(context, press, handle.slot, handle);
        return drag ? std::move(drag) : beginMove(context, press, handle.slot);
    }
    if (handle.role == Handle::Role::Segment && context.scene()[handle.slot].kind() == Kind::Construction)
        return beginAxisDrag(context, handle);
    switch (handle.role) {
    case Handle::Role::End: return beginEndDrag(context, press, handle);
    case Handle::Role::Bend: return beginBend(context, press, handle);
    case Handle::Role::Segment: return beginSegmentDrag(context, press, handle);
    case Handle::Role::Resize: return beginResize(context, press, handle);
    case Handle::Role::Rotate: return beginRotate(context, press, handle);
    case Handle::Role::Turn: return beginTurn(context, press, handle);
    case Handle::Role::Build: return beginConnectorFrom(context, press, handle);
    default: return beginPointDrag(context, press, handle);
    }
}

/// A press that waits to see whether it is a click or a drag.
class Selecting : public Gesture {
public:
    Selecting(ToolContext& context, const Pointer& press)
        : context_(context), editor_(context.editor), press_(press), handle_(handleAt(context, press.at)),
          last_(std::exchange(context.lastClick, {}))
    {
        const std::vector<Hit> all = context.hitsAt(press.at);
        hits_ = ranked(all);
        hits_.insert(hits_.end(), all.begin() + std::ssize(hits_), all.end());
        grabbed_ = chooseGrabbed();
        wasSelected_ = grabbed_ && includes(editor_.selection(), grabbed_->slot);
        if (grabbed_ && !wasSelected_ && looksLikeBlankPage(context, *grabbed_, press.at))
            grabbed_.reset();
        if (!handle_ && grabbed_ && !wasSelected_)
            take(grabbed_->slot);
    }

    void move(const Pointer& pointer) override
    {
        if (!drag_ && context_.dragged)
            drag_ = beginDrag();
        if (drag_)
            drag_->move(pointer);
    }

    Next release(const Pointer& pointer) override
    {
        if (drag_)
            drag_->release(pointer);
        else if (handle_ && handle_->role == Handle::Role::Build)
            buildAndType(context_, handle_->slot, handle_->direction);
        else if (handle_ && handle_->isOfPart() && clickPartHandle(context_, press_, *handle_))
            context_.lastClick.reset();
        else if (const auto target = doubleClickTarget())
            doubleClick(*target);
        else if (press_.doubleClick && hits_.empty() && !handle_)
            doubleClickOnNothing();
        else
            click();
        return Next::Done;
    }

private:
    /// What a drag would move: the best hit, unless something that is selected already has as good a claim.
    [[nodiscard]] std::optional<Hit> chooseGrabbed() const
    {
        const auto isSelected = [&](const Hit& hit) { return includes(editor_.selection(), hit.slot); };
        // A point is dragged far more often than the lines through it.
        if (!hits_.empty() && hits_.front().onPoint && !repeatsClick())
            return hits_.front();
        for (const Hit& hit : hits_) {
            const Hit& best = hits_.front();
            const bool asNear = hit.onStroke && (!best.onStroke || hit.distance <= best.distance + context_.pixel / 2);
            if (isSelected(hit) &&
                (&hit == &best || repeatsClick() || (asNear && isOpenStroke(context_.scene()[hit.slot]))))
                return hit;
        }
        if (const auto shape = selectedShapeAt(context_, press_.at, hits_))
            return Hit{*shape};
        return hits_.empty() ? std::nullopt : std::optional(hits_.front());
    }

    [[nodiscard]] bool repeatsClick() const { return last_ && last_->at.near(press_.at, 1.5 * context_.pixel); }

    void take(Slot slot)
    {
        std::vector<Slot> taken = press_.shift() ? editor_.selection() : Selection{};
        taken.push_back(slot);
        editor_.select(std::move(taken));
    }

    void drop(Slot slot)
    {
        std::vector<Slot> rest;
        std::ranges::set_difference(editor_.selection(), withGroups(context_.scene(), {slot}, editor_.enteredGroup()),
                                    std::back_inserter(rest));
        editor_.select(std::move(rest));
    }

    GesturePtr beginDrag()
    {
        if (handle_)
            return beginHandleDrag(context_, press_, *handle_);
        if (!grabbed_ || editor_.page().isLocked(context_.scene()[grabbed_->slot]))
            return beginBand(context_, press_);
        const Slot slot = grabbed_->slot;
        if (editor_.selected() && !press_.alt())
            if (GesturePtr drag = editor_.selected()->kind() == Kind::Construction
                                      ? beginConstructionDrag(context_, press_, *grabbed_)
                                      : beginPartDrag(context_, press_, slot, std::nullopt))
                return drag;
        if (const auto holder = wasSelected_ ? std::nullopt : smallHolderAt(context_, press_.at, hits_, slot)) {
            if (press_.shift())
                drop(slot);
            take(*holder);
            return beginMove(context_, press_, *holder);
        }
        if (const auto corner =
                editor_.selected() && !press_.alt() ? jointHandleAt(context_, slot, press_.at) : std::nullopt)
            return beginEndDrag(context_, press_, *corner);
        if (const auto* line = context_.scene()[slot].as<LineBody>(); line && editor_.selected() && !press_.alt()) {
            if (grabbed_->label)
                return beginLabelDrag(context_, press_, slot, *grabbed_->label);
            if (line->routing->route == Route::Elbow && (line->glue(End::Start) || line->glue(End::Finish))) {
                const std::size_t segment = nearestStation(context_.scene().course(slot).points, press_.at).segment;
                return beginSegmentDrag(context_, press_, {.slot = slot, .index = segment});
            }
        }
        if (const Element* only = editor_.selected();
            only && only->kind() == Kind::Dimension && hasReferences(*only) && !press_.alt())
            return beginDimensionDrag(context_, press_, slot);
        return beginMove(context_, press_, slot);
    }

    /// A click on what alone is selected already takes one of its parts. False if it has none there, or if that is
    /// all that is taken already.
    bool clickPart()
    {
        const Element* only = editor_.selected();
        if (!only || !wasSelected_ || !includes(editor_.selection(), hits_.front().slot) ||
            editor_.page().isLocked(*only))
            return false;
        const std::optional<PartSelection> before = editor_.selectedParts();
        const std::optional<std::size_t> part = partAt(*only, press_.at, context_.reach());
        if (!part || (press_.shift() && !before) || before == PartSelection{*part, *part}) {
            editor_.selectParts({});
            return false;
        }
        editor_.selectParts(PartSelection{press_.shift() ? before->anchor : *part, *part});
        context_.lastClick = {press_.at, only->id};
        return true;
    }

    void click()
    {
        if (hits_.empty()) {
            if (!press_.shift() && !handle_)
                editor_.select({});
            return;
        }
        if (clickPart())
            return;
        Slot slot = hits_.front().slot;
        if (press_.shift()) {
            if (wasSelected_ && includes(editor_.selection(), slot))
                drop(slot);
            else
                take(slot);
            return;
        }
        const auto previous = repeatsClick() ? findHit(last_->taken) : hits_.end();
        if (previous != hits_.end())
            slot = (previous + 1 == hits_.end() ? hits_.front() : previous[1]).slot;
        take(slot);
        context_.lastClick = {press_.at, context_.scene()[slot].id, previous != hits_.end() ? last_->taken : Id{}};
    }

    [[nodiscard]] std::vector<Hit>::const_iterator findHit(const Id& id) const
    {
        return std::ranges::find_if(hits_, [&](const Hit& hit) { return context_.scene()[hit.slot].id == id; });
    }

    /// Two quick clicks that take different lines are two clicks.
    [[nodiscard]] std::optional<Hit> doubleClickTarget() const
    {
        if (!press_.doubleClick || press_.shift() || hits_.empty())
            return std::nullopt;
        const auto meant =
            !last_ ? hits_.end() : findHit(last_->takenBefore.empty() ? last_->taken : last_->takenBefore);
        if (meant != hits_.end() && (meant == hits_.begin() || repeatsClick()))
            return *meant;
        return std::nullopt;
    }

    void doubleClick(const Hit& hit)
    {
        const Element& element = context_.scene()[hit.slot];
        if (const Id group = outermostGroup(editor_.page(), element, editor_.enteredGroup()); !group.empty()) {
            editor_.enterGroup(group, {hit.slot});
        } else if (handle_ && handle_->role == Handle::Role::Point) {
            editor_.commit(ToolContext::tr("Remove Point"),
                           editElements(context_.scene(), {handle_->slot}, [&](Element& owner) {
                               owner = withWaypointsForPlan(context_.scene(), handle_->slot);
                               removePoint(owner, handle_->index);
                           }));
        } else {
            editor_.select({hit.slot});
            context_.typing = Typing::at(editor_, hit, press_.at, context_.reach());
        }
    }

    /// The inside of an unfilled shape is the place for its label; anywhere else, for free text.
    void doubleClickOnNothing()
    {
        const std::vector<Slot> candidates = context_.scene().elementsIn(Rect::around(press_.at, 0));
        for (const Slot slot : candidates | std::views::reverse) {
            const Element& element = context_.scene()[slot];
            if (element.kind() == Kind::Shape && !isContainer(element) && element.extras->labels.empty() &&
                outlineOf(element).encloses(press_.at)) {
                doubleClick(Hit{slot});
                return;
            }
        }
        context_.typing = Typing::freeText(editor_, Rect::around(context_.rounded(press_.at), 0));
    }

    ToolContext& context_;
    Editor& editor_;
    Pointer press_;
    std::optional<Handle> handle_;
    std::optional<LastClick> last_;
    std::vector<Hit> hits_; ///< Best first, and then the buried ones.
    std::optional<Hit> grabbed_;
    bool wasSelected_ = false;
    GesturePtr drag_;
};

} // namespace

GesturePtr beginSelecting(ToolContext& context, const Pointer& press)
{
    if (std::optional<Change> sizing = askSizeOfPlacedShape(context)) {
        context.editor.commit(ToolContext::tr("Resize"), std::move(*sizing));
        return nullptr;
    }
    return std::make_unique<Selecting>(context, press);
}

void hoverSelecting(ToolContext& context, const Pointer& pointer)
{
    const Scene& scene = context.scene();
    Overlay& overlay = context.overlay;
    if (context.lastClick && !context.lastClick->at.near(pointer.at, ToolContext::slipPixels * context.pixel))
        context.lastClick.reset();
    overlay.handle = handleAt(context, pointer.at);
    const std::vector<Hit> hits = ranked(context.hitsAt(pointer.at));
    if (!overlay.handle && !hits.empty() && !context.lastClick)
        overlay.hovered = hits.front().slot;

    if (const auto corner = overlay.hovered ? jointHandleAt(context, *overlay.hovered, pointer.at) : std::nullopt)
        overlay.pins = {corner->at};
    askSizeOfPlacedShape(context);
    if (!overlay.handle && !hits.empty())
        hoverParts(context, pointer, hits.front().slot);

    // The arrows stay while the pointer crosses the gap to them.
    const bool nearBuilder =
        overlay.builder &&
        scene.box(*overlay.builder).grown((buildArrowPixels + 24) * context.pixel).contains(pointer.at);
    const bool onShape = overlay.hovered && handlingOf(scene[*overlay.hovered]).offersToBuild;
    if (onShape && !(nearBuilder && scene.box(*overlay.hovered).encloses(scene.box(*overlay.builder))))
        overlay.builder = overlay.hovered;
    else if (!nearBuilder)
        overlay.builder.reset();
    if (!overlay.handle && overlay.builder && scene[*overlay.builder].isCompound())
        overlay.handle = handleAt(context, pointer.at); // The pointer may have come straight onto a row's dot.
}

} // namespace nearside
