#include "core/files/kinds/construction.h"

#include "core/files/glue_json.h"
#include "core/plane/parser.h"
#include "core/plane/spelling.h"

namespace nearside {
namespace {

/// An id, an object with an element and a spot on it, or null.
std::optional<Glue> readInput(JsonValue json)
{
    if (!json.isObject()) {
        const std::string_view id = json.name();
        return id.empty() ? std::nullopt : std::optional(Glue{Id(id)});
    }
    GlueReader glue;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (!glue.read(key, value))
            value.fail("an input has no key " + inQuotes(key));
    });
    return glue.finish();
}

void writeInput(JsonWriter& writer, const std::optional<Glue>& input)
{
    if (!input) {
        writer.raw("null");
    } else if (input->floats()) {
        writer.value(input->element);
    } else {
        writeFields(writer.beginObject(), *input);
        writer.endObject();
    }
}

SliderRange readSlider(JsonValue json)
{
    const auto numbers = json.list([](JsonValue item) { return item.number(); });
    if (numbers.size() != 3)
        json.fail("a slider is three numbers: its least value, its greatest, and its step");
    return {numbers[0], numbers[1], numbers[2]};
}

} // namespace

bool ConstructionReader::read(std::string_view key, JsonValue value)
{
    if (key == "name")
        construction_.name = value.name();
    else if (key == "sort" && !isPoint_)
        sort_ = value.choice<plane::Sort>();
    else if (key == "definition")
        construction_.definition =
            parseString(value, [](std::string_view text) { return plane::parseTerm(text).term; });
    else if (key == "inputs")
        construction_.inputs = value.list(readInput);
    else if (key == "x")
        at_.x = value.number();
    else if (key == "y")
        at_.y = value.number();
    else
        return readLooks(key, value);
    return true;
}

bool ConstructionReader::readLooks(std::string_view key, JsonValue& value)
{
    if (key == "hidden")
        construction_.hidden = value.boolean();
    else if (key == "caption")
        caption_ = value.choice<Caption>();
    else if (key == "captionOffset")
        construction_.captionOffset = readPair(value) - Point{};
    else if (key == "decimals")
        construction_.decimals = value.integer(0, ConstructionBody::mostDecimals);
    else if (key == "marks")
        construction_.marks = value.integer(1, ConstructionBody::mostMarks);
    else if (key == "hatched")
        construction_.hatched = value.boolean();
    else if (key == "grid")
        construction_.grid = value.boolean();
    else if (key == "slider")
        construction_.slider = readSlider(value);
    else
        return false;
    return true;
}

ConstructionBody ConstructionReader::finish(const JsonValue& element)
{
    if (!sort_)
        element.fail(R"(a construction needs a "sort", one of: )" + listOfNames<plane::Sort>());
    if (construction_.isFreePoint() && sort_ != plane::Sort::Point)
        element.fail(R"(a construction needs a "definition")");
    if (construction_.isFreePoint() && !(at_.x && at_.y))
        element.fail(R"(a point needs "x" and "y", or a "definition")");
    if (!construction_.isFreePoint() && sort_ == plane::Sort::Point && (at_.x || at_.y))
        element.fail(R"(a point has either "x" and "y" or a "definition", which says where it is)");
    if (construction_.definition)
        construction_.definition->editInputs([&](const plane::Term& term) {
            if (term.input >= construction_.inputs.size())
                element.fail("the definition uses $" + std::to_string(term.input + 1) + R"(, but there are only )" +
                             std::to_string(construction_.inputs.size()) + R"( "inputs")");
        });
    construction_.sort = *sort_;
    construction_.at = {at_.x.value_or(0), at_.y.value_or(0)};
    construction_.caption = caption_.value_or(ConstructionBody::usualCaption(*sort_));
    return std::move(construction_);
}

void writeFields(JsonWriter& writer, const ConstructionBody& construction, const Shorthand& /*shorthand*/)
{
    static const ConstructionBody usual;
    writer.fieldUnless("sort", construction.sort, plane::Sort::Point).fieldUnless("name", construction.name);
    if (construction.definition)
        writer.field("definition", plane::spelled(*construction.definition));
    if (!construction.inputs.empty()) {
        writer.key("inputs").beginArray();
        for (const std::optional<Glue>& input : construction.inputs)
            writeInput(writer, input);
        writer.endArray();
    }
    if (construction.isFreePoint() || (construction.sort != plane::Sort::Point && construction.at != Point{}))
        writeCoordinates(writer, construction.at);
    if (const auto& slider = construction.slider)
        writer.key("slider").array(std::array{slider->least, slider->most, slider->step});
    writer.fieldUnless("hidden", construction.hidden);
    writer.fieldUnless("caption", construction.caption, ConstructionBody::usualCaption(construction.sort));
    if (construction.captionOffset)
        writePair(writer.key("captionOffset"), Point{} + *construction.captionOffset);
    writer.fieldUnless("decimals", construction.decimals, usual.decimals);
    writer.fieldUnless("marks", construction.marks, usual.marks);
    writer.fieldUnless("hatched", construction.hatched).fieldUnless("grid", construction.grid);
}

int versionFor(const ConstructionBody& /*construction*/)
{
    return 2;
}

} // namespace nearside
