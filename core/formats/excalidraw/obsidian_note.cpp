#include "core/formats/excalidraw/obsidian_note.h"

#include "core/base/error.h"
#include "core/base/json_syntax.h"
#include "core/base/utf8.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/excalidraw/lz_string.h"

#include <QRegularExpression>

#include <simdjson.h>

namespace nearside::excalidraw {
namespace {

/// The rest of the front matter from the plug-in's key on, if it has that.
std::optional<std::string_view> pluginSetting(std::string_view note)
{
    constexpr std::string_view key = "excalidraw-plugin:";
    const std::string_view frontMatter = note.starts_with("---") ? note.substr(0, note.find("\n---")) : "";
    const std::size_t at = frontMatter.find(key);
    return at == std::string_view::npos ? std::nullopt : std::optional(trimmed(frontMatter.substr(at + key.size())));
}

/// What follows the first heading of that name, or nothing.
QString sectionOf(const std::string& markdown, const QString& heading)
{
    const QString text = QString::fromStdString(markdown);
    const auto match =
        QRegularExpression("# " + heading + " *\n", QRegularExpression::CaseInsensitiveOption).match(text);
    return match.hasMatch() ? text.sliced(match.capturedEnd()) : QString();
}

} // namespace

ObsidianNote ObsidianNote::read(std::string_view bytes)
{
    // A text element may hold such a heading too, but the scene comes after those. The oldest notes have no fence.
    static const QRegularExpression heading(R"(# Drawing *\n[^`{#]*+(?:```(compressed-)?json *\n|(?=\{)))");
    if (!simdjson::validate_utf8(bytes.data(), bytes.size()))
        throw findLexicalFault(bytes).value();
    const QString text = QString::fromUtf8(withoutByteOrderMark(bytes)).replace("\r\n", "\n").replace('\r', '\n');
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : heading.globalMatch(text))
        last = match;
    if (!last.hasMatch())
        throw Error{R"(this note of Obsidian's Excalidraw plug-in has no "Drawing" section; it may have been cut off)"};

    ObsidianNote note{.markdown = text.first(last.capturedStart()).toStdString(), .isCompressed = last.hasCaptured(1)};
    note.showsRawText = pluginSetting(trimmed(note.markdown)).value_or("").starts_with("raw");
    QString scene = text.sliced(last.capturedEnd());
    for (const char* end : {"\n```", "\n%%"})
        if (const qsizetype at = scene.indexOf(end); at >= 0)
            scene.truncate(at);
    if (scene.endsWith("```"))
        scene.chop(3);
    if (note.isCompressed) {
        note.scene = fromLzString(scene.toStdString());
    } else {
        // Blank lines make a fault's line that of the note. Early versions hid brackets from Obsidian's link finder.
        const QString blankLines(text.first(last.capturedEnd()).count('\n'), '\n');
        note.scene = (blankLines + scene.replace("&#91;", "[")).toStdString();
    }
    return note;
}

std::unordered_map<std::string, std::string>
ObsidianNote::textsOf(const std::unordered_set<std::string>& elementIds) const
{
    static const QRegularExpression blockId(R"(\s\^(\S++)(?:(?: *\n)+| *\z))");
    static const QRegularExpression hiddenLink(R"(%%\*\*\*>>>text element-link:[^%]*+%%)");
    constexpr std::size_t usualIdSize = 8;
    const QString section = sectionOf(markdown, "Text Elements");
    std::unordered_map<std::string, std::string> texts;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : blockId.globalMatch(section)) {
        const std::string id = match.captured(1).toStdString();
        if (id.size() != usualIdSize && !elementIds.contains(id))
            continue;
        QString text = section.sliced(start, match.capturedStart() - start).remove(hiddenLink);
        // Markdown formatters put a blank line after the heading.
        texts[id] = (start == 0 && text.startsWith('\n') ? text.sliced(1) : text).toStdString();
        start = match.capturedEnd();
    }
    return texts;
}

std::string ObsidianNote::shown(const std::string& text) const
{
    static const QRegularExpression wikilink(R"(!?\[\[(?:[^\[\]|]*+\|)?([^\[\]]++)\]\](?:\{\d+\})?)");
    static const QRegularExpression link(R"(!?\[([^\[\]]++)\]\([^()]*+\))");
    return showsRawText ? text
                        : QString::fromStdString(text).replace(wikilink, "\\1").replace(link, "\\1").toStdString();
}

std::unordered_map<std::string, std::string> ObsidianNote::pictureNames() const
{
    static const QRegularExpression entry(R"(^(\w+): *(?|!?\[\[([^\[\]|]+)|\$\$([^$]+)|(\S+)))",
                                          QRegularExpression::MultilineOption);
    std::unordered_map<std::string, std::string> names;
    for (const QRegularExpressionMatch& match : entry.globalMatch(sectionOf(markdown, "Embedded Files")))
        names.emplace(match.captured(1).toStdString(), match.captured(2).trimmed().toStdString());
    return names;
}

} // namespace nearside::excalidraw

bool nearside::isExcalidrawNote(std::string_view bytes)
{
    const std::string_view note = trimmed(withoutByteOrderMark(bytes));
    return excalidraw::pluginSetting(note) || note.starts_with("# Excalidraw Data");
}
