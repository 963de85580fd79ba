#include "core/formats/jsoncanvas/markdown.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/formats/jsoncanvas/inline_html.h"
#include "core/formats/jsoncanvas/obsidian_syntax.h"

#include <md4c.h>

namespace nearside::jsoncanvas {
namespace {

constexpr std::array headingScales{1.6, 1.4, 1.25, 1.12, 1.05, 1.0};

template <class Detail>
const Detail& detailAs(const void* detail)
{
    return *static_cast<const Detail*>(detail);
}

/// Turns md4c's events into runs of text.
class Converter {
public:
    Converter(double fontSize, Notes& notes) : fontSize_(fontSize), notes_(notes) {}

    void enterBlock(MD_BLOCKTYPE type, const void* detail)
    {
        TextFormat& format = push();
        if (type == MD_BLOCK_H) {
            format.bold = true;
            format.fontSize =
                roundToDecimals(fontSize_ * headingScales.at(detailAs<MD_BLOCK_H_DETAIL>(detail).level - 1), 1);
        } else if (type == MD_BLOCK_CODE) {
            format.font = "monospace";
        } else if (type == MD_BLOCK_QUOTE) {
            format.italic = true;
        } else if (type == MD_BLOCK_TH) {
            format.bold = true;
        } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            lists_.push_back(type == MD_BLOCK_OL ? std::optional(detailAs<MD_BLOCK_OL_DETAIL>(detail).start)
                                                 : std::nullopt);
        } else if (type == MD_BLOCK_LI) {
            beginItem(detailAs<MD_BLOCK_LI_DETAIL>(detail));
        } else if (type == MD_BLOCK_HR) {
            write("———");
        } else if (type == MD_BLOCK_TABLE) {
            notes_.add("Markdown tables set as lines of text");
        }
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        formats_.pop_back();
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            lists_.pop_back();
        const bool isCell = type == MD_BLOCK_TH || type == MD_BLOCK_TD;
        const bool isLine = type == MD_BLOCK_TR || type == MD_BLOCK_THEAD || !lists_.empty();
        pending_ = isCell ? Gap::Cell : isLine ? Gap::Line : Gap::Paragraph;
    }

    void enterSpan(MD_SPANTYPE type, const void* detail)
    {
        TextFormat& format = push();
        if (type == MD_SPAN_STRONG) {
            format.bold = true;
        } else if (type == MD_SPAN_EM) {
            format.italic = true;
        } else if (type == MD_SPAN_DEL) {
            format.strikeOut = true;
        } else if (type == MD_SPAN_CODE) {
            format.font = "monospace";
        } else if (type == MD_SPAN_A) {
            setLinkLook(format);
            const MD_ATTRIBUTE& address = detailAs<MD_SPAN_A_DETAIL>(detail).href;
            notes_.add("Links kept as text only", {address.text, address.size});
        } else if (type == MD_SPAN_IMG) {
            const MD_ATTRIBUTE& address = detailAs<MD_SPAN_IMG_DETAIL>(detail).src;
            notes_.add("Pictures in text left out", {address.text, address.size});
        }
    }

    void leaveSpan() { formats_.pop_back(); }

    void text(MD_TEXTTYPE type, std::string_view text)
    {
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || (type == MD_TEXT_CODE && text == "\n"))
            breakLine();
        else if (type == MD_TEXT_ENTITY)
            write(characterOf(text));
        else if (type == MD_TEXT_HTML)
            tag(text);
        else if (type != MD_TEXT_NULLCHAR)
            write(text);
    }

    [[nodiscard]] bool isTooDeep() const { return std::ssize(formats_) > limits::nesting; }
    [[nodiscard]] Label take() { return std::move(label_); }

private:
    /// What will separate the next text from the last, so that none trails at the end.
    enum class Gap { None, Cell, Line, Paragraph };

    void tag(std::string_view html)
    {
        if (html == calloutTag) { // A callout is written as a quotation, but not set as one.
            for (TextFormat& format : formats_)
                format.italic.reset();
            return;
        }
        const TagEffect effect = html_.take(html, notes_);
        if (effect == TagEffect::Text)
            write(html);
        else if (effect == TagEffect::LineBreak)
            breakLine();
        else if (effect == TagEffect::Block && pending_ == Gap::None)
            pending_ = Gap::Line;
    }

    TextFormat& push() { return formats_.emplace_back(TextFormat(formats_.back())); }

    void breakLine()
    {
        if (pending_ == Gap::Line)
            label_.append("\n");
        pending_ = Gap::Line;
    }

    void beginItem(const MD_BLOCK_LI_DETAIL& item)
    {
        if (pending_ == Gap::None)
            pending_ = Gap::Line;
        std::optional<unsigned>& number = lists_.back();
        const std::string marker = item.is_task ? (item.task_mark == ' ' ? "☐" : "☑")
                                   : number     ? std::to_string((*number)++) + '.'
                                                : "•";
        write(std::string(4 * (lists_.size() - 1), ' ') + marker + ' ');
    }

    void write(std::string_view text)
    {
        if (html_.hides())
            return;
        const Gap gap = label_.empty() ? Gap::None : pending_;
        pending_ = Gap::None;
        if (gap != Gap::None)
            label_.append(gap == Gap::Cell ? "  |  " : "\n");
        if (gap == Gap::Paragraph) // A space in small type, for half a line's height.
            label_.append(" \n", {.fontSize = fontSize_ / 2});
        label_.append(text, html_.appliedTo(formats_.back()));
    }

    double fontSize_;
    Notes& notes_;
    Label label_;
    InlineHtml html_;
    std::vector<TextFormat> formats_{TextFormat{}};
    std::vector<std::optional<unsigned>> lists_; ///< The next number of each open list that has numbers.
    Gap pending_ = Gap::None;
};

/// Hands an event to the converter, and tells md4c whether to stop.
template <class Handle>
int forward(void* converter, Handle handle)
{
    handle(*static_cast<Converter*>(converter));
    return static_cast<Converter*>(converter)->isTooDeep() ? -1 : 0;
}

} // namespace

Label labelFromMarkdown(std::string_view markdown, double fontSize, Notes& notes)
{
    const MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOHTMLBLOCKS,
        .enter_block = [](MD_BLOCKTYPE type, void* detail,
                          void* to) { return forward(to, [&](Converter& c) { c.enterBlock(type, detail); }); },
        .leave_block = [](MD_BLOCKTYPE type, void*,
                          void* to) { return forward(to, [&](Converter& c) { c.leaveBlock(type); }); },
        .enter_span = [](MD_SPANTYPE type, void* detail,
                         void* to) { return forward(to, [&](Converter& c) { c.enterSpan(type, detail); }); },
        .leave_span = [](MD_SPANTYPE, void*, void* to) { return forward(to, [](Converter& c) { c.leaveSpan(); }); },
        .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                   void* to) { return forward(to, [&](Converter& c) { c.text(type, {text, size}); }); },
    };
    Converter converter(fontSize, notes);
    FormulaShelf formulas;
    const std::string common = commonMarkOf(markdown, formulas, notes);
    if (md_parse(common.data(), static_cast<MD_SIZE>(common.size()), &parser, &converter) == 0)
        return formulas.restoredIn(converter.take());
    notes.add("Markdown nested too deeply to format, kept as typed");
    return formulas.restoredIn(Label::plain(common));
}

} // namespace nearside::jsoncanvas
