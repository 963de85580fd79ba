#include "core/files/label_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/files/style_json.h"
#include "core/geometry/json.h"

namespace nearside {
namespace {

void writeSpan(JsonWriter& writer, std::size_t from, std::size_t to, const TextFormat& format)
{
    const auto ifSet = [&](std::string_view key, const auto& value) {
        if (value)
            writer.field(key, *value);
    };
    writer.beginObject().field("from", from).field("to", to);
    ifSet("bold", format.bold);
    ifSet("italic", format.italic);
    writer.fieldUnless("underline", format.underline).fieldUnless("strikeOut", format.strikeOut);
    writer.fieldUnless("script", format.script);
    ifSet("color", format.color);
    writer.fieldUnless("highlight", format.highlight);
    ifSet("fontSize", format.fontSize);
    ifSet("font", format.font);
    ifSet("align", format.align);
    writer.fieldUnless("math", format.math);
    writer.raw(format.unknown).endObject();
}

} // namespace

LabelReader::Span LabelReader::readSpan(JsonValue json)
{
    constexpr int most = std::numeric_limits<int>::max();
    Span span{.to = most};
    TextFormat& format = span.format;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "from")
            span.from = value.integer(0, most);
        else if (key == "to")
            span.to = value.integer(0, most);
        else if (key == "bold")
            format.bold = value.boolean();
        else if (key == "italic")
            format.italic = value.boolean();
        else if (key == "underline")
            format.underline = value.boolean();
        else if (key == "strikeOut")
            format.strikeOut = value.boolean();
        else if (key == "script")
            format.script = value.choice<Script>();
        else if (key == "color")
            format.color = readColor(value);
        else if (key == "highlight")
            format.highlight = readColor(value);
        else if (key == "fontSize")
            format.fontSize = value.number(rangeOf(&Style::fontSize).least, rangeOf(&Style::fontSize).most);
        else if (key == "font")
            format.font = value.string();
        else if (key == "align")
            format.align = value.choice<Align>();
        else if (key == "math")
            format.math = value.boolean();
        else
            value.keepIn(format.unknown, key);
    });
    return span;
}

bool LabelReader::read(std::string_view key, JsonValue value)
{
    if (key == "text")
        text_ = value.string();
    else if (key == "spans")
        spans_ = value.list(readSpan);
    else if (key == "textAlong")
        label_.along = value.number(0, 1);
    else if (key == "textSpot")
        label_.spot = value.choice<LabelSpot>();
    else if (key == "textOffset")
        label_.offset = readPair(value) - Point{};
    else
        return false;
    return true;
}

Label LabelReader::finish()
{
    // Text that was edited by hand may have outgrown its spans, or shrunk below them. It always survives whole.
    int position = 0;
    const auto takeUpTo = [&](int end, const TextFormat& format) {
        const std::string_view part = firstCharacters(text_, std::max(end - position, 0));
        label_.append(part, format);
        text_.remove_prefix(part.size());
        position = std::max(position, end);
    };
    std::ranges::stable_sort(spans_, {}, &Span::from);
    for (const Span& span : spans_) {
        takeUpTo(span.from, {});
        takeUpTo(span.to, span.format);
    }
    return std::move(label_.append(text_));
}

Label readLabel(JsonValue json)
{
    LabelReader reader;
    std::string unknown;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (!reader.read(key, value))
            value.keepIn(unknown, key);
    });
    Label label = reader.finish();
    label.unknown = std::move(unknown);
    return label;
}

void writeLabelFields(JsonWriter& writer, const Label& label)
{
    writer.field("text", label.text());
    const auto isFormatted = [](const TextRun& run) { return run.format != TextFormat{}; };
    if (std::ranges::any_of(label.runs, isFormatted)) {
        writer.key("spans").beginArray();
        std::size_t from = 0;
        for (const TextRun& run : label.runs) {
            const std::size_t to = from + characterCount(run.text);
            if (isFormatted(run))
                writeSpan(writer, from, to, run.format);
            from = to;
        }
        writer.endArray();
    }
    writer.fieldUnless("textAlong", label.along, Label{}.along);
    if (label.offset != Vector{})
        writePair(writer.key("textOffset"), Point{} + label.offset);
    writer.fieldUnless("textSpot", label.spot);
}

} // namespace nearside
