#include "core/formats/dot/labels.h"

#include "core/formats/dot/html_label.h"
#include "core/formats/drawio/html_format.h"

namespace nearside::dot {
namespace {

void addWordsOf(const Grid& grid, Label& label)
{
    std::size_t lastRow = grid.rows;
    for (const Box& box : grid.boxes) {
        Label words = box.cell.label;
        if (box.inner)
            addWordsOf(*box.inner, words);
        if (words.empty())
            continue;
        if (std::exchange(lastRow, box.range.first.row) == box.range.first.row)
            label.append("   ").append(words);
        else
            addLines(label, words);
    }
}

} // namespace

std::string LabelSetting::withNames(std::string_view text) const
{
    std::string result(drawio::takeWord(text, "\\"));
    while (!text.empty()) {
        const std::string_view escape = text.substr(0, 2);
        const auto name = std::ranges::find(names, escape.back(), &Substitution::letter);
        result += name == names.end() ? escape : name->text;
        context.spend(name == names.end() ? 0 : name->text.size());
        text.remove_prefix(escape.size());
        result += drawio::takeWord(text, "\\");
    }
    return result;
}

Label labelOf(Value value, const LabelSetting& setting)
{
    if (!value.html)
        return plainLabelOf(value.text, setting);
    Box content = readHtmlLabel(value.text, setting).box;
    if (content.inner) {
        if (content.inner->boxes.size() > 1)
            setting.context.notes.add("Tables in the labels of edges and graphs, drawn as lines of text");
        addWordsOf(*content.inner, content.cell.label);
    }
    return withoutRepeats(std::move(content.cell.label), setting.style);
}

Label plainLabelOf(std::string_view text, const LabelSetting& setting)
{
    const std::string whole = setting.withNames(text);
    LabelBuilder builder;
    for (std::string_view rest = whole; !rest.empty();) {
        builder.add(drawio::withEntitiesResolved(drawio::takeWord(rest, "\\\n")));
        const std::string_view escape = rest.substr(0, rest.starts_with('\\') ? 2 : 1);
        rest.remove_prefix(escape.size());
        if (escape.ends_with('\n') || escape == "\\n")
            builder.endLine({});
        else if (escape == "\\l" || escape == "\\r")
            builder.endLine(escape == "\\l" ? Align::Left : Align::Right);
        else if (escape.size() == 2)
            builder.add({escape.back()});
    }
    return withoutRepeats(std::move(builder).finish(), setting.style);
}

void LabelBuilder::add(std::string text, const TextFormat& format)
{
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n'; });
    line_.append(text, format);
}

void LabelBuilder::endLine(std::optional<Align> align)
{
    if (align)
        line_.editFormats([&](TextFormat& format) { format.align = align; });
    if (std::exchange(hasLines_, true))
        label_.append("\n", formatOfBreak_);
    formatOfBreak_ = line_.empty() ? TextFormat{.align = align} : line_.runs.back().format;
    label_.append(std::exchange(line_, {}));
}

Label LabelBuilder::finish(std::optional<Align> align) &&
{
    if (!line_.empty())
        endLine(align);
    return std::move(label_);
}

void addLines(Label& label, const Label& more)
{
    if (!label.empty() && !more.empty())
        label.runs.back().text += '\n';
    label.append(more);
}

Label withoutRepeats(Label label, const Style& style)
{
    if (std::ranges::any_of(label.runs, [](const TextRun& run) { return run.format != TextFormat{}; }))
        label.editFormats([&](TextFormat& format) { drawio::dropRepeats(format, style); });
    return label;
}

} // namespace nearside::dot
