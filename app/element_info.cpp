#include "app/element_info.h"

#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "core/figure/captions.h"
#include "core/figure/outline.h"
#include "core/figure/sequence_layout.h"
#include "core/geometry/json.h"
#include "core/plane/values.h"

#include <map>

namespace nearside {
namespace {

void describeDimension(JsonWriter& writer, const Scene& scene, Slot slot)
{
    const Measure measure = scene[slot].as<DimensionBody>()->measure;
    const auto& found = std::get<Measurement>(scene.resolved(slot));
    const Units centimetres{LengthUnit::Cm, scene.page().header.units.scale};
    const double value = measure == Measure::Angle ? found.amount : centimetres.fromPage(found.amount);
    writer.field("measure", measure).field("value", roundToDecimals(value, 9));
    writePairs(writer.key("points"), std::span(found.points).first(pointCountOf(measure)));
}

void describeConstruction(JsonWriter& writer, const Scene& scene, Slot slot)
{
    const ConstructionBody& construction = *scene[slot].as<ConstructionBody>();
    const plane::Value& value = std::get<Constructed>(scene.resolved(slot)).value;
    writer.fieldUnless("sort", value.sort, plane::Sort::Point).fieldUnless("name", construction.name);
    if (const auto* point = value.as<Point>())
        writeCoordinates(writer, construction.isFreePoint() ? construction.at : plane::toPage(*point));
    if (const std::optional<plane::Amount> amount = plane::amountOf(value))
        writer.field("value", tidied(value.sort == plane::Sort::Angle ? toDegrees(amount->value) : amount->value));
    if (const auto* line = value.as<Line>())
        writePairs(writer.key("points"), std::array{plane::toPage(line->startPoint), plane::toPage(line->endPoint)});
}

void describeRows(JsonWriter& writer, const TableBody& table)
{
    writer.key("rows").beginArray();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const bool isTitle = row == 0 && table.preset != TablePreset::Plain;
        writer.beginArray();
        for (std::size_t column = 0;
             column < (isTitle ? std::max<std::size_t>(table.rows[0]->cells.size(), 1) : table.columns.size());
             ++column)
            writer.value(table.cell({row, column}).label.text());
        writer.endArray();
    }
    writer.endArray();
}

void describeMessages(JsonWriter& writer, const Element& element)
{
    const SequenceBody& sequence = *element.as<SequenceBody>();
    writer.key("participants").beginArray();
    for (const Participant& participant : sequence.participants)
        writer.value(participant.label.text());
    writer.endArray().key("messages").beginArray();
    const SequenceStructure structure(sequence);
    const std::vector<Polyline> points = pointsOfMessages(element);
    for (std::size_t step = 0; step < sequence.steps.size(); ++step) {
        if (!sequence.steps[step].isMessage())
            continue;
        writer.beginObject().field("from", structure.steps[step].from).field("to", structure.steps[step].to);
        writePairs(writer.field("text", sequence.steps[step].label.text()).key("points"), points[step]);
        writer.endObject();
    }
    writer.endArray();
}

/// What it shows in place of a label while it has none: a dimension's number, or a construction's caption.
std::string ownTextOf(const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    if (!element.extras->labels.empty())
        return {};
    if (const std::optional<Existing> construction = Existing::of(element, scene.resolved(slot)))
        return construction->body.hidden ? "" : captionOf(*construction).text();
    const auto* measurement = std::get_if<Measurement>(&scene.resolved(slot));
    return measurement ? measurement->text : "";
}

/// A label may be drawn as several texts. One that is clipped away whole has no box.
void describeLabels(JsonWriter& writer, const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    const std::string ownText = ownTextOf(scene, slot);
    if (element.text().empty() && ownText.empty())
        return;
    std::map<std::size_t, Rect> boxes;
    for (const PlacedText& text : scene.figure(slot).texts)
        if (text.label || !ownText.empty())
            boxes[text.label.value_or(0)] = boxes[text.label.value_or(0)].united(text.toPage(text.box));
    writer.key("labels").beginArray();
    for (const auto& [index, box] : boxes) {
        const std::string text = ownText.empty() ? element.label(index).text() : ownText;
        if (box.empty() || text.empty())
            continue;
        const auto rounded = [](double length) { return roundToDecimals(length, 2); };
        writer.beginObject().field("text", text).field("x", rounded(box.left)).field("y", rounded(box.top));
        writer.field("width", rounded(box.width())).field("height", rounded(box.height())).endObject();
    }
    writer.endArray();
}

} // namespace

void describeElement(JsonWriter& writer, const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    writer.field("id", element.id).field("type", typeNameOf(element));
    writer.fieldUnless("text", element.text() + ownTextOf(scene, slot));
    if (const auto* shape = element.as<ShapeBody>())
        writer.field("shape", shape->shape);
    if (const Frame* frame = element.frame()) {
        writer.field("x", frame->x).field("y", frame->y).field("width", frame->width).field("height", frame->height);
        writer.fieldUnless("rotation", frame->rotation);
    }
    element.visit([&](const TableBody& table) { describeRows(writer, table); },
                  [&](const SequenceBody&) { describeMessages(writer, element); },
                  [](const OneOf<ShapeBody, ImageBody, SolidBody> auto&) {},
                  [&](const PathBody& path) {
                      writePairs(writer.key("points"), path.points);
                      if (!path.sweeps.empty())
                          writer.key("sweeps").array(path.sweeps);
                  },
                  [&](const DimensionBody&) { describeDimension(writer, scene, slot); },
                  [&](const ConstructionBody&) { describeConstruction(writer, scene, slot); },
                  [&](const LineBody& line) {
                      writePairs(writer.key("points"), scene.course(slot).points);
                      for (const End end : bothEnds)
                          if (line.glue(end))
                              writer.field(end == End::Start ? "from" : "to", line.glue(end)->element);
                  });
    writer.fieldUnless("container", isContainer(element)).fieldUnless("annotation", element.extras->isAnnotation());
    const auto* construction = element.as<ConstructionBody>();
    writer.fieldUnless("undefined", !scene.exists(slot));
    writer.fieldUnless("hidden",
                       scene.isHidden(slot) || element.style->opacity == 0 || (construction && construction->hidden));
    describeLabels(writer, scene, slot);
    writer.fieldUnless("group", element.extras->group).fieldUnless("layer", element.extras->layer);
}

} // namespace nearside
