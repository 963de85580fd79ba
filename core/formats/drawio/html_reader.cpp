#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"

#include <QChar>

// QTextDocument reads HTML too, but it breaks lines and spaces blocks otherwise than the browser that draw.io runs in,
// and opens the files that the HTML names.

namespace nearside::drawio {
namespace {

constexpr std::string_view blockTags =
    " div p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr pre blockquote center section header footer ";
constexpr std::string_view spacedTags = " p h1 h2 h3 h4 h5 h6 ul ol ";
constexpr std::string_view voidTags = " br hr img input meta link col wbr source area base embed ";
constexpr std::string_view unseenTags = " style script title svg ";
constexpr std::string_view noBreakSpace = "\xc2\xa0";

/// True if the block keeps about a line's distance from its neighbour on that side.
bool keepsDistance(const HtmlTag& tag, std::string_view sideKey)
{
    const std::string_view margin = tag[sideKey].empty() ? tag["margin"] : tag[sideKey];
    if (margin.empty())
        return tag.isOneOf(spacedTags);
    return parseNumber(margin.substr(0, margin.find_first_not_of("0123456789."))).value_or(0) >= 9;
}

class HtmlReader {
public:
    HtmlReader(const Style& style, std::string_view rule, Notes& notes) : style_(style), rule_(rule), notes_(notes) {}

    Label read(std::string_view html)
    {
        while (!html.empty()) {
            addText(withEntitiesResolved(takeWord(html, "<")));
            if (!html.empty())
                takeMarkup(html);
        }
        if (breaks_ > 1 && !label_.empty()) // The last break only ends its line.
            label_.runs.back().text.append(breaks_ - 1, '\n');
        return std::move(label_);
    }

private:
    struct Scope {
        std::string name;
        TextFormat format;
        bool unseen = false;
        bool keepsSpaces = false;
        bool distanceAfter = false;
        int items = 0; ///< So far, if it is a list.

        [[nodiscard]] bool isList() const { return name == "ul" || name == "ol"; }
    };

    void takeMarkup(std::string_view& html)
    {
        html.remove_prefix(1);
        if (html.starts_with('<')) { // A stereotype, such as <<use>>.
            html.remove_prefix(1);
            addText("<<");
        } else if (html.starts_with("!--")) {
            html.remove_prefix(std::min(html.find("-->"), html.size()));
            takeUntil(html, '>');
        } else if (html.starts_with('/') || html.starts_with('!')) {
            html.remove_prefix(1);
            close(takeTag(html));
        } else if (!html.empty() && QChar::isLetter(html.front()) && html.front() > 0) {
            open(takeTag(html));
        } else {
            addText("<");
        }
    }

    void open(const HtmlTag& tag)
    {
        if (tag.isOneOf(voidTags))
            return addVoid(tag);
        if (tag.isOneOf(" p li td ") && scopes_.back().name == tag.name)
            close(tag);
        if (std::ssize(scopes_) > limits::nesting)
            throw Error{"a label's nesting is deeper than " + std::to_string(limits::nesting)};
        const bool innerList = tag.isOneOf(" ul ol ") && std::ranges::any_of(scopes_, &Scope::isList);
        if (tag.isOneOf(blockTags))
            endBlock(!innerList && keepsDistance(tag, "margin-top"));
        if (tag.name == "table")
            notes_.add("Tables within labels, made lines of text");
        if (tag.isOneOf(" td th ") && lineStarted_)
            spaces_ = "   ";

        const Scope& outer = scopes_.back();
        scopes_.push_back(
            {.name = tag.name,
             .format = formatWithin(tag, outer.format, style_),
             .unseen = outer.unseen || tag.isOneOf(unseenTags) || tag["display"] == "none",
             .keepsSpaces = outer.keepsSpaces || tag.name == "pre" || tag["white-space"].starts_with("pre"),
             .distanceAfter = !innerList && keepsDistance(tag, "margin-bottom")});
        if (tag.name == "li")
            startItem();
    }

    void close(const HtmlTag& tag)
    {
        const auto scope = std::ranges::find(scopes_.rbegin(), scopes_.rend() - 1, tag.name, &Scope::name);
        if (scope == scopes_.rend() - 1)
            return;
        if (tag.isOneOf(blockTags))
            endBlock(scope->distanceAfter);
        scopes_.erase(scope.base() - 1, scopes_.end());
    }

    void addVoid(const HtmlTag& tag)
    {
        if (tag.name == "br") {
            breakLine();
        } else if (tag.name == "img") {
            notes_.add("Pictures within labels, left out");
        } else if (tag.name == "hr") {
            endBlock(false);
            distance_ = false;
            put(rule_, {});
            endBlock(false);
            afterRule_ = true;
        }
    }

    void startItem()
    {
        const auto list = std::ranges::find_if(scopes_.rbegin(), scopes_.rend(), &Scope::isList);
        marker_.assign(4 * std::ranges::count_if(scopes_, &Scope::isList), ' ');
        marker_ += list != scopes_.rend() && list->name == "ol" ? std::to_string(++list->items) + ". " : "• ";
    }

    void addText(std::string_view text)
    {
        if (scopes_.back().unseen)
            return;
        const bool betweenCells = HtmlTag{scopes_.back().name}.isOneOf(" table thead tbody tr ");
        while (!text.empty()) {
            put(takeWord(text, " \t\r\n"), scopes_.back().format);
            if (text.starts_with('\n') && !betweenCells) // draw.io makes it a <br> before the browser sees it.
                breakLine();
            else if (!text.empty() && text.front() != '\r' && scopes_.back().keepsSpaces)
                put(text.substr(0, 1), scopes_.back().format);
            else if (!text.empty() && lineStarted_ && spaces_.empty())
                std::tie(spaces_, spacesFormat_) = std::pair(" ", scopes_.back().format);
            text.remove_prefix(text.empty() ? 0 : 1);
        }
    }

    /// Breaks and spaces wait for the text that follows them, which decides how many of them show.
    void put(std::string_view word, const TextFormat& format)
    {
        if (word.empty())
            return;
        if (std::exchange(distance_, false) && !label_.empty() && !afterRule_)
            breaks_ = std::max<std::size_t>(breaks_, 2);
        label_.append(std::string(std::exchange(breaks_, 0), '\n'),
                      label_.empty() ? format : TextFormat(label_.runs.back().format));
        label_.append(std::exchange(spaces_, {}), spacesFormat_).append(std::exchange(marker_, {}), format);
        for (std::size_t at = 0; (at = word.find(noBreakSpace)) != std::string_view::npos;) {
            label_.append(word.substr(0, at), format).append(" ", format);
            word.remove_prefix(at + noBreakSpace.size());
        }
        label_.append(word, format);
        lineStarted_ = true;
        afterRule_ = false;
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

    const Style& style_;
    std::string_view rule_;
    Notes& notes_;
    Label label_;
    std::vector<Scope> scopes_{1}; ///< The first stands for the label itself.
    std::size_t breaks_ = 0;
    std::string spaces_;
    TextFormat spacesFormat_;
    std::string marker_;
    bool distance_ = false;
    bool lineStarted_ = false;
    bool afterRule_ = false;
};

} // namespace

Label readHtml(std::string_view html, const Style& style, std::string_view rule, Notes& notes)
{
    return HtmlReader(style, rule, notes).read(html);
}

} // namespace nearside::drawio
