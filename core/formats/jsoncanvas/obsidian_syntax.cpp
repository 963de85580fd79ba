#include "core/formats/jsoncanvas/obsidian_syntax.h"

#include <QHash>
#include <QRegularExpression>

namespace nearside::jsoncanvas {
namespace {

/// For a piece of syntax that starts exactly where it is looked for.
QRegularExpression syntax(const char* pattern)
{
    // The optimisation that is turned off would search the rest of the text at each try.
    return QRegularExpression("(*NO_START_OPT)\\G(?:" + QString(pattern) + ')',
                              QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
}

/// Text that Markdown will show as it is.
QString literally(const QString& text)
{
    QString result;
    for (const QChar character : text) {
        if (QStringView(u"\\`*_~<&").contains(character))
            result += '\\';
        result += character;
    }
    return result;
}

class Rewriter {
public:
    Rewriter(QString text, FormulaShelf& formulas, Notes& notes)
        : text_(std::move(text)), formulas_(formulas), notes_(notes)
    {}

    QString rewrite()
    {
        skipFrontMatter();
        while (at_ < text_.size()) {
            if ((at_ == 0 || text_[at_ - 1] == '\n') && startLine())
                continue;
            if (text_[at_] == '\n')
                result_ += std::exchange(endOfLine_, {});
            if (!takeFormula() && !takeInlineSyntax())
                result_ += text_[at_++];
        }
        return result_ + endOfLine_ + inlineFootnotes_;
    }

private:
    /// Moves past that syntax if it stands here.
    bool take(const QRegularExpression& pattern)
    {
        match_ = matchAt(pattern, at_);
        at_ += match_.capturedLength();
        return match_.hasMatch();
    }

    [[nodiscard]] QRegularExpressionMatch matchAt(const QRegularExpression& pattern, qsizetype offset) const
    {
        // Checking the whole text each time would cost the square of its length.
        return pattern.match(text_, offset, QRegularExpression::NormalMatch,
                             QRegularExpression::DontCheckSubjectStringMatchOption);
    }

    void skipFrontMatter()
    {
        static const auto frontMatter = syntax(R"(---[ \t]*\n(?:[^\n:]+:.*\n(?:(?!---).*\n)*+)?---[ \t]*(?:\n|\z))");
        if (take(frontMatter))
            notes_.add("Properties of cards left out");
    }

    /// True if the line starts with syntax, which is then taken.
    bool startLine()
    {
        static const auto blank = syntax(R"([ \t]*$)");
        static const auto listItem = syntax(R"([ \t>]*+(?:[-*+]|\d+[.)])[ \t])");
        static const auto indentedCode = syntax(R"((?: {4}|\t)(?!.*(?:%%|<!--)).*\n?)");
        static const auto fence = syntax(R"(([ \t>]*+)(?:(?:[-*+]|\d+[.)]) +)?(`{3,}+(?!.*`)|~{3,}).*\n?)");
        static const auto callout = syntax(R"(([ \t]*>[ \t>]*+)\[!([\w-]+)(?:\|[^\]\n]*+)?\][+-]?[ \t]*+($)?)");
        static const auto footnote = syntax(R"(\[\^([^\[\]\s]++)\]:[ \t]*)");
        if (matchAt(blank, at_).hasMatch()) {
            inParagraph_ = false;
            return false;
        }
        if (!inParagraph_ && !inList_ && take(indentedCode)) {
            result_ += match_.captured();
            return true;
        }
        inList_ = matchAt(listItem, at_).hasMatch() || (inList_ && (inParagraph_ || text_[at_].isSpace()));
        inParagraph_ = true;
        inQuotation_ = text_[at_] == '>';
        if (take(fence))
            keepFencedCode();
        else if (take(callout))
            writeCalloutTitle();
        else if (take(footnote))
            result_ += footnoteMark(match_.captured(1)) + ' ';
        else
            return false;
        return true;
    }

    void keepFencedCode()
    {
        static const auto line = syntax(R"((?:[ \t>]*+([`~]++)[ \t]*$)?.*\n?)");
        static const auto quotation = syntax(R"([ \t]*>)");
        const bool quoted = match_.captured(1).contains('>');
        const QString fence = match_.captured(2);
        result_ += match_.captured();
        while (at_ < text_.size() && (!quoted || matchAt(quotation, at_).hasMatch()) && take(line)) {
            result_ += match_.captured();
            if (match_.captured(1).startsWith(fence))
                break;
        }
    }

    /// A callout with no title of its own is named for its type.
    void writeCalloutTitle()
    {
        const QString type = match_.captured(2);
        result_ += match_.captured(1) + QString::fromUtf8(calloutTag) + "<b>";
        if (match_.hasCaptured(3))
            result_ += type.first(1).toUpper() + type.sliced(1).toLower().replace('-', ' ');
        endOfLine_ = "</b>";
    }

    /// So that prices stay text, single dollar signs have no spaces on their inner sides, and no digit follows them.
    bool takeFormula()
    {
        static const auto ownLine = syntax(R"(\$\$(?!\s*+\$\$)((?:[^$\\]++|\\[\s\S]|\$(?!\$))++)\$\$)");
        static const auto inLine = syntax(R"(\$(?!\s)((?:[^$\\`\n]++|\\.)++)(?<!\s)\$(?!\d))");
        static const QRegularExpression quotationMarks(R"(\n[ >]*)");
        if (text_[at_] != '$' || (!take(ownLine) && !take(inLine)))
            return false;
        const QString source = inQuotation_ ? match_.captured(1).replace(quotationMarks, " ") : match_.captured(1);
        const std::string tidy = source.simplified().toStdString();
        result_ += QString::fromStdString(match_.captured().startsWith("$$")
                                              ? formulas_.put(tidy, FormulaShelf::Place::OwnLine, tex::Mode::Display)
                                              : formulas_.put(tidy));
        return true;
    }

    bool takeInlineSyntax()
    {
        static const auto verbatim = syntax(R"(\\.|(`++)(?:.*?(?<!`)\1(?!`))?|\]\([^()\s]*+\))");
        static const auto comment = syntax(R"(%%|<!(?=--)|<(script|style)[\s>])");
        static const auto wikilink = syntax(R"((!?)\[\[([^\[\]\n]++)\]\])");
        static const auto footnote = syntax(R"(\[\^([^\[\]\s]++)\])");
        static const auto inlineFootnote = syntax(R"(\^\[([^\[\]\n]++)\])");
        static const auto blockId = syntax(R"((?<!\S)\^[a-z\d-]++[ \t]*(?=\z|\n[ \t]*(?:$|[-*+>#]|\d+[.)])))");
        static const auto highlightStart = syntax(R"(==(?=[^\s=](?:[^=\n]++|=(?!=)|\n(?![ \t]*$))*+(?<!\s)==))");
        static const auto highlightEnd = syntax("==");
        if (!QStringView(u"\\`]%<![^=").contains(text_[at_]))
            return false;
        if (take(verbatim)) {
            result_ += match_.captured();
        } else if (take(comment)) {
            skipComment();
        } else if (take(wikilink)) {
            writeWikilink();
        } else if (take(footnote)) {
            result_ += footnoteMark(match_.captured(1));
        } else if (take(inlineFootnote)) {
            const QString mark = footnoteMark(' ' + QString::number(at_));
            result_ += mark;
            inlineFootnotes_ += "\n\n" + mark + ' ' + Rewriter(match_.captured(1), formulas_, notes_).rewrite();
        } else if (take(highlighted_ ? highlightEnd : highlightStart)) {
            highlighted_ = !highlighted_;
            result_ += highlighted_ ? "<mark>" : "</mark>";
        } else {
            return take(blockId);
        }
        return true;
    }

    /// It leaves neither a blank line nor a double space. One that is never closed runs to the end.
    void skipComment()
    {
        static const auto spaces = syntax(R"([ \t]*)");
        static const auto restOfLine = syntax(R"([ \t]*\n?)");
        const QString closer = match_.captured() == "%%"   ? QString("%%")
                               : match_.captured() == "<!" ? QString("-->")
                                                           : "</" + match_.captured(1) + '>';
        const bool startsLine = result_.isEmpty() || result_.endsWith('\n');
        const qsizetype end = text_.indexOf(closer, at_, Qt::CaseInsensitive);
        at_ = end < 0 ? text_.size() : end + closer.size();
        if (startsLine || result_.endsWith(' '))
            take(startsLine ? restOfLine : spaces);
        notes_.add("Comments left out");
    }

    void writeWikilink()
    {
        static const QRegularExpression bar(R"(\\?\|)"); // It is escaped within a table.
        static const QRegularExpression size(R"(^\d+(x\d+)?$)");
        const bool embeds = match_.capturedLength(1) > 0;
        const QStringList parts = match_.captured(2).split(bar);
        const QString alias = parts.value(1).trimmed();
        const QString shown = alias.isEmpty() || (embeds && alias.contains(size))
                                  ? literally(parts.first().split('#', Qt::SkipEmptyParts).join(" > "))
                                  : Rewriter(alias, formulas_, notes_).rewrite();
        result_ += "<a>" + shown + "</a>";
        notes_.add(embeds ? "Embedded files shown by name" : "Links kept as text only", parts.first().toStdString());
    }

    /// Footnotes are numbered as they are first met.
    QString footnoteMark(const QString& name)
    {
        if (!footnoteNumbers_.contains(name))
            footnoteNumbers_.insert(name, footnoteNumbers_.size() + 1);
        return "<sup>" + QString::number(footnoteNumbers_[name]) + "</sup>";
    }

    QString text_;
    FormulaShelf& formulas_;
    Notes& notes_;
    qsizetype at_ = 0;
    QRegularExpressionMatch match_; ///< Of the last `take`.
    QString result_;
    QString endOfLine_; ///< Tags that the line's end closes.
    QString inlineFootnotes_;
    QHash<QString, qsizetype> footnoteNumbers_;
    bool inParagraph_ = false;
    bool inList_ = false;
    bool inQuotation_ = false;
    bool highlighted_ = false;
};

} // namespace

std::string commonMarkOf(std::string_view markdown, FormulaShelf& formulas, Notes& notes)
{
    return Rewriter(QString::fromUtf8(markdown).replace("\r\n", "\n").replace('\r', '\n'), formulas, notes)
        .rewrite()
        .toStdString();
}

} // namespace nearside::jsoncanvas
