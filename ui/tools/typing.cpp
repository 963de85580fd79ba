#include "ui/tools/typing.h"

#include "core/base/utf8.h"
#include "core/constructing/workbench.h"
#include "core/figure/captions.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/figure/solid_names.h"
#include "core/scene/caption_seats.h"
#include "ui/tools/parts.h"

namespace nearside {
namespace {

/// The vertex whose name is drawn nearest to `point`, if any is within reach.
std::optional<int> vertexNamedAt(const Element& solid, Point point, double reach)
{
    const auto count = static_cast<int>(solid.as<SolidBody>()->polyhedron->vertices().size());
    constexpr int mostSearched = 200;
    std::optional<int> nearest;
    for (int vertex = 0; vertex < count && count <= mostSearched; ++vertex) {
        if (const double distance = vertexNamePosition(solid, vertex).distanceTo(point); distance < reach) {
            nearest = vertex;
            reach = distance;
        }
    }
    return nearest;
}

Label inNoColour(Label label)
{
    for (TextRun& run : label.runs)
        run.format.color = run.format.highlight = Color{};
    return label;
}

bool isNamedPoint(const Element& element)
{
    return element.as<ConstructionBody>() && element.as<ConstructionBody>()->sort == plane::Sort::Point;
}

/// The name that a point's caption spells, as plain text or as one formula.
std::optional<std::string> nameSpelledBy(const Label& caption)
{
    return caption.hasFormula() && !caption.isFormula() ? std::nullopt : plane::asName(trimmed(caption.text()));
}

/// A name that is free renames the point, any other text is its label, and no text leaves it with no caption. A name
/// that is typed as a formula does both.
Element retypedPoint(const Scene& scene, Element point, const Label& typed)
{
    const std::optional<std::string> name = nameSpelledBy(typed);
    const Element* owner = name ? Workbench(scene).named(*name) : nullptr;
    auto& body = point.edit<ConstructionBody>();
    if (name && (!owner || owner->id == point.id)) {
        body.name = *name;
        body.caption = body.caption == Caption::NameAndValue ? body.caption : Caption::Name;
        if (!typed.isFormula())
            point.setLabel({});
    } else if (typed.empty()) {
        body.caption = Caption::None;
    }
    return point;
}

} // namespace

Typing::Typing(Editor& editor, Element element, bool isNew)
    : editor_(&editor), start_(std::move(element)), base_(start_), typed_(start_), isNew_(isNew)
{}

std::optional<Typing> Typing::of(Editor& editor, Slot slot, std::size_t index)
{
    const Element& element = editor.scene()[slot];
    if (editor.page().isLocked(element))
        return std::nullopt;
    Typing typing(editor, element, false);
    typing.resolved_ = seatedValueOf(editor.scene(), slot);
    if (element.isCompound())
        index = partWithText(element, index);
    if (const auto* sequence = element.as<SequenceBody>();
        sequence && sequence->stepAt(index) && !sequence->stepAt(index)->canHaveText())
        return std::nullopt;
    typing.index_ = typing.runStart_ = index;
    if (index < element.labelCount())
        typing.label_ = element.label(index);
    else if (isNamedPoint(element))
        typing.label_ = Label::plain(element.as<ConstructionBody>()->name);
    else if (const auto text = Existing::of(element, typing.resolved_); text && text->sort() == plane::Sort::Text) {
        if (!text->body.inputs.empty()) {
            emit editor.refused(tr("This text is live. Change its statement in the Geometry pane."));
            return std::nullopt;
        }
        typing.label_ = captionOf(*text);
    }
    return typing;
}

std::optional<Typing> Typing::onLine(Editor& editor, Slot slot, NumberedLabel label)
{
    std::optional<Typing> typing = of(editor, slot, label.index);
    if (typing)
        typing->label_ = std::move(label.label);
    return typing;
}

std::optional<Typing> Typing::at(Editor& editor, const Hit& hit, Point point, double reach)
{
    const Element& element = editor.scene()[hit.slot];
    if (element.isCompound()) {
        const std::optional<std::size_t> part = hit.label ? hit.label : partAt(element, point, reach);
        return part ? of(editor, hit.slot, *part) : std::nullopt;
    }
    if (element.kind() == Kind::Line && !hit.label)
        return onLine(editor, hit.slot, labelForClick(editor.scene(), hit.slot, point));
    std::optional<Typing> typing = of(editor, hit.slot, hit.label.value_or(0));
    if (typing && element.kind() == Kind::Solid && !hit.label)
        typing->vertex_ = vertexNamedAt(element, point, reach + element.style->fontSize);
    if (typing && typing->vertex_)
        typing->label_ = element.as<SolidBody>()->vertexLabel(*typing->vertex_);
    return typing;
}

std::optional<Typing> Typing::freeText(Editor& editor, const Rect& box)
{
    Element text = newShape("text", {}, editor.pens().text);
    text.id = randomId();
    const double lineHeight = std::round(text.style->fontSize * text.style->lineSpacing + 2 * text.style->padding);
    if (box.width() > 0) {
        text.style.edit().wrap = true;
        text.setFrame(Frame::of(box));
    } else {
        text.setFrame({box.left - text.style->padding, box.top - std::round(lineHeight / 2), 2 * text.style->padding,
                       lineHeight});
    }
    Typing typing(editor, std::move(text), true);
    if (!editor.accepts(typing.changeTo(typing.start_)))
        return std::nullopt;
    return typing;
}

Style Typing::style() const
{
    return isOfPart() ? textOfPart(base_, index_).style : *start_.style;
}

LabelPlace Typing::place() const
{
    const Element& shown = roomy_ ? *roomy_ : typed_;
    if (isOfPart())
        return textOfPart(shown, index_).place;
    if (vertex_)
        return {Rect::around(vertexNamePosition(start_, *vertex_), 0)};
    return placeOf(roomy_ && index_ < shown.labelCount() ? shown.label(index_) : label_, shown, resolved_);
}

Rect Typing::boxOfPart() const
{
    return nearside::boxOfPart(roomy_ ? *roomy_ : typed_, index_);
}

void Typing::setRuns(std::vector<TextRun> runs)
{
    edited_ = edited_ || runs != label_.runs;
    label_.runs = std::move(runs);
    typed_ = edited_ ? withText(label_) : base_;
    roomy_.reset();
    preview();
    editor_->setDraft(leavesNothing() ? Change{} : changeTo(result()));
}

void Typing::makeRoomFor(std::optional<std::vector<TextRun>> runs)
{
    if (!runs && !roomy_)
        return;
    roomy_.reset();
    if (runs) {
        Label shown = label_;
        shown.runs = std::move(*runs);
        roomy_ = withText(shown);
    }
    preview();
}

Element Typing::withText(const Label& label) const
{
    Element element = base_;
    if (vertex_) {
        element.edit<SolidBody>().setVertexLabel(*vertex_, label);
        return element;
    }
    element.setLabel(label, index_);
    fitToText(element);
    return index_ == 0 && isNamedPoint(element) ? retypedPoint(editor_->scene(), element, label) : element;
}

bool Typing::leavesNothing() const
{
    return isFreeText(start_) && label_.text().find_first_not_of(" \t\n") == std::string::npos;
}

Element Typing::result() const
{
    if (!isOfPart())
        return typed_;
    if (label_ == base_.label(index_))
        return start_;
    Element element = typed_;
    takeTypedPart(element, index_);
    fitToParts(element);
    return element;
}

Change Typing::changeTo(Element element) const
{
    if (isNew_)
        return addElements(editor_->scene(), {std::move(element)}, editor_->destination());
    Change change{editor_->page().id};
    change.replace(start_, std::move(element));
    return change;
}

void Typing::preview()
{
    Element blanked = roomy_.value_or(typed_);
    if (isOfPart()) // To take the text away would shrink the part, so it is made transparent.
        blanked.setLabel(inNoColour(blanked.label(index_)), index_);
    else if (vertex_)
        blanked.edit<SolidBody>().setVertexName(*vertex_, "");
    else if (blanked.kind() == Kind::Dimension || blanked.kind() == Kind::Construction)
        blanked.setLabel(Label::plain(" "), index_); // With no label at all, its number or its name would show.
    else if (!label_.empty() || roomy_)
        blanked.setLabel({}, index_);
    editor_->preview(changeTo(std::move(blanked)));
}

void Typing::commit()
{
    if (leavesNothing()) {
        editor_->dropPreview();
        if (!isNew_ && edited_)
            editor_->commit(tr("Delete"),
                            removeElements(editor_->scene(), selectionOf(editor_->page(), {&start_.id, 1})));
    } else {
        editor_->commit(isNew_ ? tr("Add Text") : tr("Edit Text"), changeTo(result()), std::vector{start_.id});
        if (edited_ && isNamedPoint(typed_) && index_ == 0 &&
            nameSpelledBy(label_).value_or(typed_.as<ConstructionBody>()->name) != typed_.as<ConstructionBody>()->name)
            emit editor_->refused(
                tr("Another point is called %1. This one shows that too, but statements still call it %2.")
                    .arg(QString::fromStdString(typed_.text()),
                         QString::fromStdString(typed_.as<ConstructionBody>()->name)));
    }
    editor_->setDraft({});
}

std::optional<Typing> Typing::following(TypingStep step) const
{
    const std::optional<Slot> slot = editor_->page().elements.slotOf(start_.id);
    const bool wasTyped = label_ != base_.label(index_);
    if (!slot || (!wasTyped && base_ != start_ && step == TypingStep::Below))
        return std::nullopt;
    Typing next(*editor_, editor_->scene()[*slot], false);
    std::size_t from = index_;
    if (Element typed = typed_; wasTyped) {
        from = takeTypedPart(typed, index_);
        if (typed.labelCount() != next.start_.labelCount()) // The editor refused it.
            return std::nullopt;
    } else {
        next.base_ = base_;
    }
    const std::optional<std::size_t> part = partToTypeNext(next.base_, from, step, runStart_);
    if (!part || (*part == index_ && !wasTyped && step == TypingStep::Below))
        return std::nullopt;
    if (step == TypingStep::Previous && *part < next.start_.labelCount())
        next.base_ = next.start_; // What was added and left blank is forgotten.
    fitToParts(next.base_);
    next.typed_ = next.base_;
    next.index_ = *part;
    next.runStart_ = step == TypingStep::Below ? *part : runStart_;
    next.label_ = next.base_.label(*part);
    return next;
}

} // namespace nearside
