#include "ui/tools/toolbox.h"

#include "core/edit/manipulation.h"
#include "ui/tools/geometry_tools.h"
#include "ui/tools/gestures.h"
#include "ui/tools/handles.h"
#include "ui/tools/parts.h"

namespace nearside {
namespace {

/// The power of ten of the page's unit that is nearest to one pixel of the paper.
double finestNudge(const Units& units)
{
    return units.toPage(std::pow(10, std::round(std::log10(units.fromPage(1)))));
}

} // namespace

Toolbox::Toolbox(Editor& editor, QObject* parent) : QObject(parent), editor_(editor), context_{.editor = editor}
{
    connect(&editor, &Editor::aboutToAct, this, [this] {
        finishTyping();
        cancelGesture();
        context_.typed.clear();
    });
    // The overlay names elements by slot, which any change may empty.
    const auto forgetSlots = [this] {
        context_.overlay = {};
        context_.lastClick.reset();
        selectionBefore_.reset();
        context_.justPlaced.clear();
    };
    connect(&editor, &Editor::changed, this, forgetSlots);
    connect(&editor, &Editor::pageShown, this, forgetSlots);
}

void Toolbox::setTool(Tool tool)
{
    editor_.settle();
    tool_ = tool;
    context_.geometry = kindOf(tool).geometry;
    context_.overlay = {};
    emit toolChanged();
    emit overlayChanged();
}

void Toolbox::setView(const Rect& area, double pixel)
{
    context_.view = area;
    context_.pixel = pixel;
}

void Toolbox::press(const Pointer& pointer)
{
    finishTyping();
    pointer_ = pointer;
    if (refusesAmount())
        return;
    pressedAt_ = pointer.at;
    typedInMidDrag_ = false;
    context_.dragged = false;
    if (!gesture_) {
        hover(pointer);
        selectionBefore_ = editor_.selection();
        groupBefore_ = editor_.enteredGroup();
        context_.inFirstPress = true;
        gesture_ = kindOf(tool_).begin(context_, pointer);
    }
    emit overlayChanged();
}

void Toolbox::move(const Pointer& pointer)
{
    pointer_ = pointer;
    if (pressedAt_ && !pointer.at.near(*pressedAt_, ToolContext::slipPixels * context_.pixel))
        context_.dragged = true;
    if (gesture_) {
        context_.overlay = {.handle = context_.overlay.handle};
        gesture_->move(pointer);
    } else if (!context_.typing) {
        hover(pointer);
    }
    emit overlayChanged();
}

void Toolbox::release(const Pointer& pointer)
{
    move(pointer);
    const bool waitsForEnter = typedInMidDrag_ && !context_.typed.isEmpty();
    if (std::exchange(pressedAt_, {}) && !waitsForEnter) {
        const Gesture::Next next = gesture_ ? gesture_->release(pointer) : Gesture::Next::GoOn;
        context_.inFirstPress = false;
        context_.typed.clear();
        follow(next);
    }
    if (!context_.typing)
        move(pointer);
}

void Toolbox::leave()
{
    if (!gesture_) {
        context_.overlay = {};
        context_.pointer.reset();
    }
    emit overlayChanged();
}

void Toolbox::hover(const Pointer& pointer)
{
    context_.overlay = {.builder = context_.overlay.builder};
    context_.pointer = pointer.at;
    kindOf(tool_).hover(context_, pointer);
}

void Toolbox::follow(Gesture::Next next)
{
    if (next == Gesture::Next::GoOn) {
        announceStep();
        return;
    }
    gesture_.reset();
    editor_.dropPreview();
    context_.overlay = {};
    emit overlayChanged();
    if (!keepsTool_ && !kindOf(tool_).staysInHand)
        tool_ = Tool::Select;
    emit toolChanged();
    startAnyTyping();
}

void Toolbox::announceStep()
{
    if (context_.geometry)
        emit toolChanged();
}

void Toolbox::cancelGesture()
{
    if (!gesture_)
        return;
    gesture_.reset();
    pressedAt_.reset();
    context_.overlay = {};
    editor_.dropPreview();
    if (selectionBefore_)
        editor_.enterGroup(groupBefore_, *selectionBefore_);
    emit overlayChanged();
    announceStep();
}

void Toolbox::escape()
{
    if (!context_.typed.isEmpty())
        setAmount({});
    else if (gesture_ && !selectionBefore_)
        follow(Gesture::Next::Done);
    else if (context_.typing || gesture_)
        editor_.settle();
    else if (tool_ != Tool::Select)
        setTool(Tool::Select);
    else if (editor_.selectedParts())
        editor_.selectParts({});
    else if (const Group* entered = editor_.page().groups.find(editor_.enteredGroup()))
        editor_.enterGroup(entered->parent, editor_.selection());
    else
        editor_.select({});
}

void Toolbox::undo()
{
    if (!gesture_) {
        editor_.undo();
        return;
    }
    // A gesture may undo what it committed, and that would end it if it were still in hand.
    GesturePtr gesture = std::move(gesture_);
    editor_.dropPreview();
    const bool goesOn = gesture->stepBack();
    gesture_ = std::move(gesture);
    if (goesOn)
        setAmount({});
    else
        editor_.settle();
    announceStep();
}

bool Toolbox::takesAsAmount(const QString& characters)
{
    if (characters.isEmpty() || !characters.front().isPrint() || !pointer_ || context_.typing)
        return false;
    if (!context_.typed.isEmpty())
        return true;
    if (!characters.front().isDigit() && !QStringView(u".,-(<").contains(characters.front()))
        return false;
    move(*pointer_);
    return context_.overlay.question.has_value();
}

void Toolbox::setAmount(const QString& text)
{
    constexpr int longest = 60;
    context_.typed = text.left(longest);
    typedInMidDrag_ = pressedAt_.has_value();
    context_.dragged = context_.dragged || typedInMidDrag_;
    if (pointer_)
        move(*pointer_);
}

bool Toolbox::refusesAmount()
{
    if (context_.typed.isEmpty())
        return false;
    move(*pointer_);
    const std::optional<Question>& question = context_.overlay.question;
    if (question && question->isAnswered)
        return false;
    emit editor_.refused(tr("“%1” is no amount that fits here. Correct it, or press Esc.").arg(context_.typed));
    return true;
}

void Toolbox::enter()
{
    if (!context_.typed.isEmpty()) {
        const Pointer pointer{pointer_->at, pointer_->keys};
        if (refusesAmount())
            return;
        if (!gesture_)
            press(pointer);
        pressedAt_ = pointer.at;
        typedInMidDrag_ = false;
        release(pointer);
    } else if (gesture_) {
        follow(gesture_->confirm());
    } else if (tool_ != Tool::Select || context_.typing || editor_.selection().empty()) {
        return;
    } else if (const Slot first = editor_.selection().front(); editor_.selected()) {
        const PartSelection parts = editor_.selectedParts().value_or(PartSelection{});
        const Element& element = *editor_.selected();
        context_.typing = element.kind() == Kind::Line
                              ? Typing::onLine(editor_, first, labelAtSpot(element, LabelSpot::Usual))
                              : Typing::of(editor_, first, parts.anchor);
        startAnyTyping();
    } else if (const auto units = unitsOf(editor_.page(), editor_.selection(), editor_.enteredGroup());
               units.size() == 1) {
        editor_.enterGroup(units.front().group, {first});
    }
}

void Toolbox::nudge(Vector direction, bool far, bool repeated)
{
    editor_.settle();
    const double step =
        (context_.grid ? editor_.page().header.grid.spacing : finestNudge(context_.units())) * (far ? 10 : 1);
    Change change = moveBy(editor_.scene(), editor_.selection(), direction * step);
    if (repeated)
        editor_.commitMore(tr("Nudge"), std::move(change));
    else
        editor_.commit(tr("Nudge"), std::move(change));
}

void Toolbox::selectPartBeside(Vector direction, bool extends)
{
    editor_.settle();
    if (const std::optional<PartSelection> parts = editor_.selectedParts()) {
        const std::size_t next = partBeside(*editor_.selected(), parts->cursor, direction);
        editor_.selectParts(PartSelection{extends ? parts->anchor : next, next});
    }
}

void Toolbox::typeLabelAt(LabelSpot spot)
{
    editor_.settle();
    context_.typing = Typing::onLine(editor_, editor_.selection().front(), labelAtSpot(*editor_.selected(), spot));
    startAnyTyping();
}

void Toolbox::stepTyping(TypingStep step)
{
    emit typingEnding();
    Typing ended = *std::exchange(context_.typing, {});
    ended.commit();
    context_.typing = ended.following(step);
    emit toolChanged();
    startAnyTyping();
}

void Toolbox::startAnyTyping()
{
    if (!context_.typing)
        return;
    context_.overlay = {};
    editor_.selectParts({});
    context_.typing->preview();
    emit typingStarted();
    emit toolChanged();
}

void Toolbox::finishTyping()
{
    if (!context_.typing)
        return;
    emit typingEnding();
    std::exchange(context_.typing, {})->commit();
    emit toolChanged();
}

std::vector<Handle> Toolbox::handles() const
{
    const bool busy = context_.typing || (gesture_ && context_.dragged);
    return tool_ == Tool::Select && !busy ? handlesOf(context_) : std::vector<Handle>{};
}

QString Toolbox::hint() const
{
    QString ofText;
    if (editor_.selected() && tool_ == Tool::Select)
        ofText = hintForParts(*editor_.selected(), context_.typing && context_.typing->isOfPart());
    if (context_.typing && ofText.isEmpty())
        ofText = tr("Enter ends the text; Shift+Enter starts a new line. Ctrl+B is bold, and Ctrl+I italic.");
    if (context_.typing)
        return tr("%1 $x^2$ is a formula.").arg(ofText);
    if (!ofText.isEmpty())
        return ofText;
    if (const Element* selected = context_.editor.selected();
        tool_ == Tool::Select && selected && selected->as<SolidBody>())
        return tr(
            "Drag the lower round handle to turn the solid; Shift keeps it upright. Double-click a name to change it.");
    const QString ofStep = gesture_ ? gesture_->hint() : context_.geometry ? firstHintOf(context_) : QString();
    return ofStep.isEmpty() ? ToolContext::tr(kindOf(tool_).hint) : ofStep;
}

} // namespace nearside
