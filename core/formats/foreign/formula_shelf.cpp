#include "core/formats/foreign/formula_shelf.h"

#include "core/formats/foreign/formula_style.h"

#include <QString>

#include <charconv>
#include <utility>

namespace nearside {
namespace {

/// A ticket is a number between two of these. Unicode sets the character aside for a program's own use.
constexpr std::string_view ticketMark = "\ufdd0";

bool isBlankText(const TextRun& run)
{
    return !run.format.math && QString::fromStdString(run.text).trimmed().isEmpty();
}

/// Puts a label together, with line breaks round the formulas that need a line of their own.
class LineKeeper {
public:
    void addText(std::string_view text, const TextFormat& format)
    {
        if (lineIsFull_)
            text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        if (!text.empty() && std::exchange(lineIsFull_, false) && !text.starts_with('\n'))
            label_.append("\n", format);
        label_.append(text, format);
    }

    void addFormula(std::string_view source, const TextFormat& format, bool needsLine)
    {
        if (needsLine || lineIsFull_)
            endLine(format);
        label_.appendFormula(source, format);
        lineIsFull_ = needsLine;
        hasDisplay_ |= needsLine;
    }

    Label take()
    {
        // Any white space beside it would keep a formula from being set in display style.
        if (hasDisplay_ && std::ranges::count_if(label_.runs, std::not_fn(isBlankText)) == 1)
            std::erase_if(label_.runs, isBlankText);
        return std::move(label_);
    }

private:
    void endLine(const TextFormat& format)
    {
        if (!label_.empty() && !label_.runs.back().format.math) {
            std::string& text = label_.runs.back().text;
            text.erase(text.find_last_not_of(' ') + 1);
            if (text.empty())
                label_.runs.pop_back();
        }
        if (!label_.empty() && !label_.runs.back().text.ends_with('\n'))
            label_.append("\n", format);
    }

    Label label_;
    bool lineIsFull_ = false;
    bool hasDisplay_ = false;
};

} // namespace

std::string FormulaShelf::put(std::string_view source, Place place, std::optional<tex::Mode> mode)
{
    formulas_.push_back({std::string(source), place, mode});
    return std::string(ticketMark).append(std::to_string(formulas_.size() - 1)).append(ticketMark);
}

FormulaShelf::Formula FormulaShelf::redeem(std::string_view& text)
{
    text.remove_prefix(ticketMark.size());
    std::size_t index = formulas_.size();
    const std::string_view rest(std::from_chars(text.begin(), text.end(), index).ptr, text.end());
    if (index >= formulas_.size() || !rest.starts_with(ticketMark))
        return {};
    text = rest.substr(ticketMark.size());
    return std::exchange(formulas_[index], {});
}

Label FormulaShelf::restoredIn(Label label)
{
    if (formulas_.empty())
        return label;
    const auto sourceFor = [](const Formula& formula, tex::Mode mode) {
        return formula.mode ? restyledFormula(formula.source, *formula.mode, mode) : formula.source;
    };
    LineKeeper lines;
    Formula last;
    for (const auto& [whole, format] : label.runs) {
        std::string_view text = whole;
        for (std::size_t at = text.find(ticketMark); at != std::string_view::npos; at = text.find(ticketMark)) {
            lines.addText(text.substr(0, at), format);
            text.remove_prefix(at);
            if (Formula formula = redeem(text); !formula.source.empty()) {
                lines.addFormula(sourceFor(formula, tex::Mode::InText), format, formula.place == Place::OwnLine);
                last = std::move(formula);
            }
        }
        lines.addText(text, format);
    }
    label = lines.take();
    if (label.isFormula() && last.mode)
        label.runs.front().text = sourceFor(last, tex::Mode::Display);
    return label;
}

} // namespace nearside
