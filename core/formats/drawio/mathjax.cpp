#include "core/formats/drawio/mathjax.h"

#include "core/formats/foreign/ascii_math.h"

#include <QString>

namespace nearside::drawio {
namespace {

/// Goes before a character that opens and closes nothing. Unicode sets it aside for a program's own use.
constexpr std::string_view literalMark = "\ufdd1";

struct Delimiters {
    std::string_view opener;
    std::string_view closer;
    FormulaShelf::Place place;
    std::optional<tex::Mode> mode;
};

constexpr std::string_view environmentOpener = "\\begin{";
constexpr std::string_view asciiMathSign = "`";
constexpr auto mathJaxDelimiters = std::to_array<Delimiters>({
    {"$$", "$$", FormulaShelf::Place::OwnLine, tex::Mode::Display},
    {"\\[", "\\]", FormulaShelf::Place::OwnLine, tex::Mode::Display},
    {"\\(", "\\)", FormulaShelf::Place::InLine, tex::Mode::InText},
    {environmentOpener, "\\end{", FormulaShelf::Place::OwnLine, tex::Mode::Display},
    {asciiMathSign, asciiMathSign, FormulaShelf::Place::InLine},
});

/// Where `closer` first stands, but not after a backslash, and in TeX not within braces.
std::size_t findCloser(std::string_view text, std::size_t at, std::string_view closer)
{
    for (std::size_t depth = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with(literalMark))
            at += literalMark.size();
        else if ((depth == 0 || closer == asciiMathSign) && text.substr(at).starts_with(closer))
            return at;
        else if (text[at] == '\\')
            ++at;
        else if (text[at] == '{' || (text[at] == '}' && depth > 0))
            depth += text[at] == '{' ? 1 : -1;
    }
    return std::string_view::npos;
}

/// Without the line breaks and the odd spaces that editing in a browser leaves.
std::string tidySource(std::string_view source)
{
    return QString::fromUtf8(source)
        .remove(QString::fromUtf8(literalMark))
        .remove(u'\u200b')
        .simplified()
        .toStdString();
}

/// Copies a label, with a ticket in the place of each formula.
class FormulaFinder {
public:
    FormulaFinder(const Label& label, FormulaShelf& shelf, Notes& notes)
        : whole_(label.text()), run_(label.runs.begin()), shelf_(shelf), notes_(notes)
    {}

    Label read()
    {
        while (at_ < whole_.size()) {
            if (rest().starts_with(literalMark))
                replace(std::min(literalMark.size() + 1, rest().size()), rest().substr(literalMark.size(), 1));
            else if (rest().starts_with("\\$") || rest().starts_with("\\\\"))
                replace(2, rest().substr(1, 1));
            else if (!takeFormula())
                keep(1);
        }
        return std::move(copy_);
    }

private:
    [[nodiscard]] std::string_view rest() const { return std::string_view(whole_).substr(at_); }

    /// The new text has the format of the first of the `size` bytes that it replaces.
    void replace(std::size_t size, std::string_view text)
    {
        for (; at_ >= runStart_ + run_->text.size(); ++run_)
            runStart_ += run_->text.size();
        copy_.append(text, run_->format);
        at_ += size;
    }

    void keep(std::size_t size)
    {
        for (; size > 0; --size)
            replace(1, rest().substr(0, 1));
    }

    bool takeFormula()
    {
        const std::string_view text = rest();
        const auto kind =
            std::ranges::find_if(open_, [&](const Delimiters& one) { return text.starts_with(one.opener); });
        if (kind == open_.end())
            return false;
        const bool isEnvironment = kind->opener == environmentOpener;
        const std::size_t start = isEnvironment ? std::min(text.find('}'), text.size() - 1) + 1 : kind->opener.size();
        const std::string closer =
            std::string(kind->closer).append(text, kind->opener.size(), start - kind->opener.size());
        const std::size_t end = findCloser(text, start, closer);
        if (end == std::string_view::npos) {
            open_.erase(kind); // Searching the rest again at each opener would take the square of its length.
            return false;
        }
        const std::size_t size = end + closer.size();
        std::string source = tidySource(isEnvironment ? text.substr(0, size) : text.substr(start, end - start));
        if (kind->opener == asciiMathSign && !source.empty()) {
            source = texOfAsciiMath(source).value_or("");
            if (source.empty())
                notes_.add("Formulas in AsciiMath that Nearside cannot set, shown as typed", text.substr(0, size));
        }
        if (source.empty())
            keep(size);
        else
            replace(size, shelf_.put(source, kind->place, kind->mode));
        return true;
    }

    std::string whole_;
    std::size_t at_ = 0;
    std::vector<TextRun>::const_iterator run_;
    std::size_t runStart_ = 0;
    std::vector<Delimiters> open_{mathJaxDelimiters.begin(), mathJaxDelimiters.end()}; ///< Those that may yet close.
    FormulaShelf& shelf_;
    Notes& notes_;
    Label copy_;
};

} // namespace

std::string hiddenFromMathJax(std::string_view text)
{
    std::string marked;
    for (const char c : text)
        marked.append(c == '$' || c == '\\' || c == '`' ? literalMark : "").push_back(c);
    return marked;
}

Label withMathJaxFormulas(const Label& label, FormulaShelf shelf, Notes& notes)
{
    return shelf.restoredIn(FormulaFinder(label, shelf, notes).read());
}

} // namespace nearside::drawio
