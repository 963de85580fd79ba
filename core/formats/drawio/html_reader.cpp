#include "core/base/limits.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_list.h"
#include "core/formats/drawio/html_scope.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/mathjax.h"

#include <QString>

// QTextDocument reads HTML too, but it breaks lines and spaces blocks otherwise than the browser that draw.io runs in,
// and opens the files that the HTML names.

namespace nearside::drawio {
namespace {

constexpr std::string_view spacedTags = " p h1 h2 h3 h4 h5 h6 ul ol ";
constexpr std::string_view voidTags = " br hr img input meta link col wbr source area base embed ";

/// True if the block keeps about a line's distance from its neighbour on that side.
bool keepsDistance(const HtmlTag& tag, std::string_view side, double fontSize)
{
    const std::string_view margin = tag.side("margin", side);
    return margin.empty() ? tag.isOneOf(spacedTags) : cssLength(margin, fontSize).value_or(0) >= 9;
}

class HtmlReader {
public:
    HtmlReader(std::string_view html, const Style& style, const HtmlSetting& setting, Notes& notes)
        : whole_(html), rest_(html), style_(style), setting_(setting), notes_(notes)
    {
        open_.front().scope.direction = setting.direction;
    }

    Label read()
    {
        while (!rest_.empty()) {
            addText(withEntitiesResolved(takeWord(rest_, "<")));
            if (!rest_.empty())
                takeMarkup();
        }
        if (breaks_ > 1 && !label_.empty()) // The last break only ends its line.
            label_.runs.back().text.append(breaks_ - 1, '\n');
        return setting_.math ? withMathJaxFormulas(label_, std::move(formulas_), notes_) : std::move(label_);
    }

private:
    struct OpenTag {
        HtmlScope scope;
        bool distanceAfter = false;
        std::optional<HtmlList> list;

        [[nodiscard]] bool isList() const { return list.has_value(); }
    };

    [[nodiscard]] const HtmlScope& scope() const { return open_.back().scope; }

    void takeMarkup()
    {
        rest_.remove_prefix(1);
        if (rest_.starts_with('<')) { // A stereotype, such as <<use>>.
            rest_.remove_prefix(1);
            addText("<<");
        } else if (rest_.starts_with("!--")) {
            rest_.remove_prefix(std::min(rest_.find("-->"), rest_.size()));
            takeUntil(rest_, '>');
        } else if (rest_.starts_with('/') || rest_.starts_with('!') || rest_.starts_with('?')) {
            rest_.remove_prefix(1);
            close(takeTag(rest_));
        } else if (!rest_.empty() && QChar::isLetter(rest_.front()) && rest_.front() > 0) {
            open(takeTag(rest_));
        } else {
            addText("<");
        }
    }

    void open(const HtmlTag& tag)
    {
        if (tag.isOneOf(voidTags))
            return addVoid(tag);
        if (tag.isOneOf(" p li td ") && scope().name == tag.name)
            close(tag);
        const std::size_t lists = tag.isOneOf(" ul ol ") ? std::ranges::count_if(open_, &OpenTag::isList) : 0;
        OpenTag opened{scope().within(tag, style_, notes_),
                       lists == 0 && keepsDistance(tag, "bottom", style_.fontSize)};
        if (tag.isOneOf(" ul ol "))
            opened.list.emplace(tag, lists, tag.has("reversed") ? itemsAhead() : 0);
        if (opened.scope.block && !opened.scope.removed)
            endBlock(lists == 0 && keepsDistance(tag, "top", style_.fontSize));
        if (tag.isOneOf(" td th ") && lineStarted_)
            spaces_ = "   ";
        if (std::ssize(open_) > limits::nesting) // A browser, too, makes deeper tags siblings.
            open_.pop_back();
        open_.push_back(std::move(opened));
        if (tag.name == "li" && !scope().removed)
            startItem(tag);
        if (setting_.math && tag.hasClass(ourFormulaClass))
            addText(formulas_.put(withEntitiesResolved(takeWord(rest_, "<"))));
    }

    void close(const HtmlTag& tag)
    {
        if (tag.name == "br")
            return addVoid(tag);
        const auto closed = std::ranges::find_if(open_.rbegin(), open_.rend() - 1,
                                                 [&](const OpenTag& each) { return each.scope.name == tag.name; });
        if (closed == open_.rend() - 1)
            return;
        if (tag.name == "li") // An empty item shows its marker.
            put(std::exchange(marker_, {}), closed->scope.format);
        if (closed->scope.block && !closed->scope.removed)
            endBlock(closed->distanceAfter);
        open_.erase(closed.base() - 1, open_.end());
    }

    void addVoid(const HtmlTag& tag)
    {
        if (scope().removed)
            return;
        if (tag.name == "br") {
            put(std::exchange(marker_, {}), scope().format);
            breakLine();
        } else if (tag.name == "wbr") {
            addText("\u200b");
        } else if (tag.isOneOf(" img input embed ")) {
            notes_.add("Pictures within labels, left out");
        } else if (tag.name == "hr") {
            endBlock(false);
            distance_ = false;
            startLine({});
            label_.append(setting_.rule);
            lineStarted_ = !setting_.rule.empty();
            endBlock(false);
            afterRule_ = true;
        }
    }

    int itemsAhead()
    {
        if (!itemCounts_)
            itemCounts_ = countListItems(whole_);
        return (*itemCounts_)[rest_.size()];
    }

    void startItem(const HtmlTag& tag)
    {
        const auto outer = std::ranges::find_if(open_.rbegin(), open_.rend(), &OpenTag::isList);
        marker_ = outer == open_.rend() ? "• " : outer->list->markerFor(tag);
    }

    void addText(std::string_view text)
    {
        if (!scope().showsText())
            return;
        const bool newlinesBreak =
            (setting_.newlinesBreak || scope().keepsSpaces) && !HtmlTag{scope().name}.isOneOf(" table thead tbody tr ");
        const std::string_view space = setting_.wraps && !scope().wraps ? noBreakSpace : " ";
        while (!text.empty()) {
            put(scope().inLetterCase(takeWord(text, " \t\r\n"), !lineStarted_ || !spaces_.empty()), scope().format);
            if (text.starts_with('\n') && newlinesBreak)
                breakLine();
            else if (!text.empty() && text.front() != '\r' && scope().keepsSpaces)
                put(text.front() == ' ' ? space : "\t", scope().format);
            else if (!text.empty() && lineStarted_ && spaces_.empty())
                std::tie(spaces_, spacesFormat_) = std::pair(space, scope().format);
            text.remove_prefix(text.empty() ? 0 : 1);
        }
    }

    /// Breaks and spaces wait for the text that follows them, which decides how many of them show.
    void put(std::string_view word, const TextFormat& format)
    {
        if (word.empty())
            return;
        if (!lineStarted_) {
            startLine(format);
            TextFormat margin = format;
            margin.highlight = {};
            margin.underline = margin.strikeOut = false;
            label_.append(directionMark(word, scope().direction), margin)
                .append(std::string(scope().indent, ' '), margin)
                .append(std::exchange(marker_, {}), margin);
        }
        label_.append(std::exchange(spaces_, {}), spacesFormat_);
        if (setting_.math && scope().hasNoMath)
            label_.append(hiddenFromMathJax(word), format);
        else
            label_.append(word, format);
        lineStarted_ = true;
        afterRule_ = false;
    }

    void startLine(const TextFormat& format)
    {
        if (std::exchange(distance_, false) && !label_.empty() && !afterRule_)
            breaks_ = std::max<std::size_t>(breaks_, 2);
        label_.append(std::string(std::exchange(breaks_, 0), '\n'),
                      label_.empty() ? format : TextFormat(label_.runs.back().format));
    }

    void breakLine()
    {
        ++breaks_;
        lineStarted_ = false;
        spaces_.clear();
    }

    void endBlock(bool distance)
    {
        if (lineStarted_)
            breakLine();
        distance_ |= distance;
    }

    std::string_view whole_;
    std::string_view rest_;
    const Style& style_;
    const HtmlSetting& setting_;
    Notes& notes_;
    Label label_;
    FormulaShelf formulas_;
    std::vector<OpenTag> open_ = std::vector<OpenTag>(1); ///< The first stands for the label itself.
    std::optional<std::unordered_map<std::size_t, int>> itemCounts_;
    std::size_t breaks_ = 0;
    std::string spaces_;
    TextFormat spacesFormat_;
    std::string marker_;
    bool distance_ = false;
    bool lineStarted_ = false;
    bool afterRule_ = false;
};

} // namespace

Label readHtml(std::string_view html, const Style& style, const HtmlSetting& setting, Notes& notes)
{
    return HtmlReader(html, style, setting, notes).read();
}

std::string_view directionMark(std::string_view text, std::string_view direction)
{
    if (text.empty() || (direction != "ltr" && direction != "rtl") ||
        QString::fromUtf8(text).isRightToLeft() == (direction == "rtl"))
        return {};
    return direction == "rtl" ? "\u200f" : "\u200e";
}

} // namespace nearside::drawio
