#include "core/base/limits.h"
#include "core/edit/arrange.h"
#include "core/edit/joints.h"
#include "core/edit/manipulation.h"
#include "core/figure/outline.h"
#include "ui/inspector/inspector_form.h"
#include "ui/widgets/number_field.h"

namespace nearside {
namespace {

constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};
constexpr Range lengthRange{0.01, limits::coordinate};
constexpr Range angleRange{-360, 360};

NumberField::Options lengthOptions(Range range, const QString& tag = {})
{
    return {.range = range, .tag = tag, .quantity = NumberField::Quantity::Length};
}

/// One number that tells where the selection is.
struct Measure {
    QString name;
    QString step; ///< What an edit is called in the history.
    NumberField::Options options;
    std::function<double(const Editor&)> read;
    std::function<Change(const Editor&, double)> write;
};

void addMeasure(InspectorForm& form, Trait trait, const Measure& measure)
{
    Inspected& inspected = form.inspected();
    form.bind(
        new NumberField(measure.options), measure.name, trait,
        [&inspected, read = measure.read] { return read(inspected.editor()); },
        [&inspected, measure, trait](double value, bool more) {
            // Ending a gesture may have changed the selection.
            inspected.survey();
            if (inspected.has(trait) && value != measure.read(inspected.editor()))
                inspected.commit(measure.step, measure.write(inspected.editor(), value), more);
        });
}

/// From where the selected line starts to where it ends, as it is drawn.
Line chordOf(const Editor& editor)
{
    const Polyline points = editor.scene().course(editor.selection().front()).points;
    return {points.front(), points.back()};
}

/// The end comes away from whatever it was glued to, and lines that are joined to it follow.
Change withEndAt(const Editor& editor, End end, Point point)
{
    return moveEnd(editor.scene(), editor.selection().front(), end, point);
}

Measure endMeasure(const QString& name, End end, double Point::* axis)
{
    const auto pointOf = [end](const Editor& editor) {
        return end == End::Start ? chordOf(editor).startPoint : chordOf(editor).endPoint;
    };
    return {name, InspectorForm::tr("Move End"), lengthOptions(coordinateRange, axis == &Point::x ? "X" : "Y"),
            [=](const Editor& editor) { return pointOf(editor).*axis; },
            [=](const Editor& editor, double value) {
                Point point = pointOf(editor);
                point.*axis = value;
                return withEndAt(editor, end, point);
            }};
}

Change withChord(const Editor& editor, double length, double degrees)
{
    return withEndAt(editor, End::Finish, chordOf(editor).startPoint + Vector::atDegrees(degrees) * length);
}

void addLineRows(InspectorForm& form)
{
    const auto lengthOf = [](const Editor& editor) { return chordOf(editor).length(); };
    const auto angleOf = [](const Editor& editor) { return normalDegrees(-chordOf(editor).vector().degrees()); };

    form.addRow(InspectorForm::tr("Start"));
    addMeasure(form, Trait::Ends, endMeasure(InspectorForm::tr("Start X"), End::Start, &Point::x));
    addMeasure(form, Trait::Ends, endMeasure(InspectorForm::tr("Start Y"), End::Start, &Point::y));
    form.addRow(InspectorForm::tr("End"));
    addMeasure(form, Trait::Ends, endMeasure(InspectorForm::tr("End X"), End::Finish, &Point::x));
    addMeasure(form, Trait::Ends, endMeasure(InspectorForm::tr("End Y"), End::Finish, &Point::y));
    form.addRow(InspectorForm::tr("Length"));
    addMeasure(form, Trait::Ends,
               {InspectorForm::tr("Length"), InspectorForm::tr("Move End"), lengthOptions(lengthRange), lengthOf,
                [=](const Editor& editor, double length) { return withChord(editor, length, -angleOf(editor)); }});
    addMeasure(form, Trait::Ends,
               {InspectorForm::tr("Direction"),
                InspectorForm::tr("Move End"),
                {angleRange, 1, "∠", "°"},
                angleOf,
                [=](const Editor& editor, double degrees) { return withChord(editor, lengthOf(editor), -degrees); }});
}

Measure placeMeasure(const QString& name, double Frame::* field, Vector axis)
{
    return {name, InspectorForm::tr("Move"), lengthOptions(coordinateRange, name),
            [=](const Editor& editor) { return editor.selectionFrame().*field; },
            [=](const Editor& editor, double value) {
                return moveBy(editor.scene(), editor.selection(), axis * (value - editor.selectionFrame().*field));
            }};
}

/// The top left corner stays.
Change resizedTo(const Editor& editor, double Frame::* side, double length)
{
    const Frame& frame = editor.selectionFrame();
    const double factor = frame.*side > 0 ? length / frame.*side : 1;
    const Vector factors = side == &Frame::width ? Vector{factor, 1} : Vector{1, factor};
    Change change = Manipulation(editor.scene(), editor.selection()).by(scalingOf(frame, factors, {0, 0}));
    if (side == &Frame::width && editor.selected() && isFreeText(*editor.selected()))
        reflow(change, editor.selected()->id);
    return change;
}

Measure sizeMeasure(const QString& name, const QString& tag, double Frame::* side)
{
    return {name, InspectorForm::tr("Resize"), lengthOptions(lengthRange, tag),
            [=](const Editor& editor) { return editor.selectionFrame().*side; },
            [=](const Editor& editor, double length) { return resizedTo(editor, side, length); }};
}

Change turnedTo(const Editor& editor, double degrees)
{
    const Frame& frame = editor.selectionFrame();
    return Manipulation(editor.scene(), withAllContents(editor.scene(), editor.selection()))
        .by(Transform::rotation(degrees - frame.rotation, frame.centre()));
}

void addBoxRows(InspectorForm& form)
{
    form.addRow(InspectorForm::tr("Place"));
    addMeasure(form, Trait::Box, placeMeasure("X", &Frame::x, {1, 0}));
    addMeasure(form, Trait::Box, placeMeasure("Y", &Frame::y, {0, 1}));
    form.addRow(InspectorForm::tr("Size"));
    addMeasure(form, Trait::Box,
               sizeMeasure(InspectorForm::tr("Width"), InspectorForm::tr("W", "width"), &Frame::width));
    addMeasure(form, Trait::Box,
               sizeMeasure(InspectorForm::tr("Height"), InspectorForm::tr("H", "height"), &Frame::height));
    form.addRow(InspectorForm::tr("Angle"));
    addMeasure(form, Trait::Angle,
               {InspectorForm::tr("Angle"),
                InspectorForm::tr("Rotate"),
                {angleRange, 15, {}, "°"},
                [](const Editor& editor) { return editor.selectionFrame().rotation; },
                turnedTo});
}

} // namespace

void addGeometryRows(InspectorForm& form)
{
    form.addGap(Trait::Ends | Trait::Box);
    addLineRows(form);
    addBoxRows(form);
}

} // namespace nearside
