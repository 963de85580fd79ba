#include "core/formats/jsoncanvas/inline_html.h"

#include "core/base/limits.h"
#include "core/formats/foreign/lookup.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace nearside::jsoncanvas {
namespace {

using ApplyTag = void (*)(TextFormat& format);

constexpr ApplyTag makeBold = [](TextFormat& format) { format.bold = true; };
constexpr ApplyTag makeItalic = [](TextFormat& format) { format.italic = true; };
constexpr ApplyTag makeUnderlined = [](TextFormat& format) { format.underline = true; };
constexpr ApplyTag makeStruck = [](TextFormat& format) { format.strikeOut = true; };
constexpr ApplyTag makeCode = [](TextFormat& format) { format.font = "monospace"; };

struct TagKind {
    ApplyTag apply = nullptr;
    TagEffect effect = TagEffect::None;
    bool encloses = true;
};

constexpr TagKind blockTag{.effect = TagEffect::Block};
constexpr TagKind headingTag{makeBold, TagEffect::Block};

constexpr auto tagKinds = std::to_array<Meaning<TagKind>>({
    {"a", {setLinkLook}},
    {"b", {makeBold}},
    {"strong", {makeBold}},
    {"i", {makeItalic}},
    {"em", {makeItalic}},
    {"u", {makeUnderlined}},
    {"ins", {makeUnderlined}},
    {"s", {makeStruck}},
    {"del", {makeStruck}},
    {"strike", {makeStruck}},
    {"code", {makeCode}},
    {"kbd", {makeCode}},
    {"mark", {[](TextFormat& format) { format.highlight = Color::rgb(0xffec99); }}},
    {"sub", {[](TextFormat& format) { format.script = Script::Sub; }}},
    {"sup", {[](TextFormat& format) { format.script = Script::Super; }}},
    {"span", {}},
    {"font", {}},
    {"small", {}},
    {"big", {}},
    {"br", {.effect = TagEffect::LineBreak, .encloses = false}},
    {"hr", {.effect = TagEffect::Block, .encloses = false}},
    {"img", {.encloses = false}},
    {"p", blockTag},
    {"div", blockTag},
    {"center", blockTag},
    {"ul", blockTag},
    {"ol", blockTag},
    {"li", blockTag},
    {"details", blockTag},
    {"summary", blockTag},
    {"h1", headingTag},
    {"h2", headingTag},
    {"h3", headingTag},
    {"h4", headingTag},
    {"h5", headingTag},
    {"h6", headingTag},
});

} // namespace

TagEffect InlineHtml::take(std::string_view tag, Notes& notes)
{
    static const QRegularExpression start(R"(^</?(\w+)(?:[\s/>]|$))");
    static const QRegularExpression hiding(
        R"(display\s*:\s*none|visibility\s*:\s*hidden|\shidden(?![\w-])(?=[^"]*+(?:"[^"]*+"[^"]*+)*+$))");
    const QString text = QString::fromUtf8(tag).toLower();
    const std::string name = start.match(text).captured(1).toStdString();
    const auto kind = meaningOf(name, tagKinds);
    if (!kind)
        return TagEffect::Text;
    if (tag.starts_with("</")) {
        if (const auto last = std::ranges::find(open_.rbegin(), open_.rend(), name, &OpenTag::name);
            last != open_.rend())
            open_.erase(std::prev(last.base()));
        return kind->effect;
    }
    if (kind->encloses && std::ssize(open_) < limits::nesting)
        open_.push_back({name, kind->apply, text.contains(hiding)});
    if (!kind->apply && name != "br")
        notes.add("HTML formatting left out", name);
    return kind->effect;
}

TextFormat InlineHtml::appliedTo(TextFormat format) const
{
    for (const OpenTag& tag : open_)
        if (tag.apply)
            tag.apply(format);
    return format;
}

bool InlineHtml::hides() const
{
    return std::ranges::any_of(open_, &OpenTag::hides);
}

void setLinkLook(TextFormat& format)
{
    format.underline = true;
    format.color = Color::rgb(0x6d4fd6);
}

std::string characterOf(std::string_view entity)
{
    // md4c lets only its HTML writer use its table of entities. That writes a paragraph, and escapes four characters.
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), append, &html, 0, 0);
    html.replace("<p>", "").replace("</p>\n", "");
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    return QString::fromUtf8(html).toStdString();
}

} // namespace nearside::jsoncanvas
