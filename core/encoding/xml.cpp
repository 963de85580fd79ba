#include "core/encoding/xml.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/base/utf8.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace nearside {
namespace {

std::string utf8Of(QStringView text)
{
    return text.toUtf8().toStdString();
}

class XmlTreeReader {
public:
    explicit XmlTreeReader(std::string_view bytes)
    {
        // Pasted text often has blank lines before its declaration, which XML forbids.
        const std::string_view blank = bytes.substr(0, bytes.find_first_not_of(" \t\r\n"));
        skippedLines_ = std::ranges::count(blank, '\n');
        bytes.remove_prefix(blank.size());
        buffer_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        buffer_.open(QIODevice::ReadOnly);
        reader_.setDevice(&buffer_);
        reader_.setNamespaceProcessing(false);
    }

    XmlNode read()
    {
        const ProgressScope parsing(0, 0.5);
        while (!reader_.atEnd()) {
            take(reader_.readNext());
            reportProgress(static_cast<double>(buffer_.pos()) / static_cast<double>(buffer_.size() + 1));
        }
        if (const qsizetype marker = reader_.hasError() ? buffer_.data().indexOf("\n<<<<<<<") : -1; marker >= 0)
            throw Error::at(skippedLines_ + buffer_.data().first(marker).count('\n') + 2, 1,
                            "the file holds git's conflict markers; resolve the merge first");
        if (reader_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            fail("the file ends too soon");
        if (reader_.hasError())
            fail("the XML is damaged: " + reader_.errorString().toStdString());
        return std::move(open_.front().children.front());
    }

private:
    void take(QXmlStreamReader::TokenType token)
    {
        if (token == QXmlStreamReader::StartElement)
            openElement();
        else if (token == QXmlStreamReader::EndElement)
            closeElement();
        else if (token == QXmlStreamReader::Characters)
            open_.back().text += utf8Of(reader_.text());
        else if (token == QXmlStreamReader::EntityReference)
            fail("the entity " + inQuotes(utf8Of(reader_.name())) + " is unknown");
        else if (token == QXmlStreamReader::DTD && reader_.text().contains(u"<!ENTITY"))
            fail("the file declares XML entities, which are refused");
    }

    void openElement()
    {
        if (std::ssize(open_) > limits::nesting)
            fail("the nesting is deeper than " + std::to_string(limits::nesting));
        const QStringView name = reader_.qualifiedName();
        XmlNode node{.name = utf8Of(name.sliced(name.indexOf(':') + 1)), .line = line(), .column = column()};
        const QXmlStreamAttributes attributes = reader_.attributes();
        node.attributes.reserve(attributes.size());
        for (const QXmlStreamAttribute& attribute : attributes)
            node.attributes.push_back({utf8Of(attribute.qualifiedName()), utf8Of(attribute.value())});
        open_.push_back(std::move(node));
    }

    void closeElement()
    {
        XmlNode node = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(node));
    }

    [[nodiscard]] std::size_t line() const { return reader_.lineNumber() + skippedLines_; }
    [[nodiscard]] std::size_t column() const { return std::max<qint64>(reader_.columnNumber(), 1); }
    [[noreturn]] void fail(std::string_view cause) const { throw Error::at(line(), column(), cause); }

    QBuffer buffer_;
    QXmlStreamReader reader_;
    std::size_t skippedLines_ = 0;
    std::vector<XmlNode> open_{1}; ///< The first stands for the document.
};

} // namespace

std::optional<std::string_view> XmlNode::attribute(std::string_view key) const
{
    const auto found = std::ranges::find(attributes, key, &XmlAttribute::name);
    return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->value);
}

double XmlNode::number(std::string_view key, double fallback) const
{
    const std::string_view spelled = trimmed(attribute(key).value_or(""));
    if (spelled.empty())
        return fallback;
    const auto value = parseNumber(spelled);
    if (!value || std::abs(*value) > limits::coordinate)
        fail(inQuotes(key) + " is " + inQuotes(spelled) + ", which is not a finite number within ±1e9");
    return *value;
}

const XmlNode* XmlNode::child(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &XmlNode::name);
    return found == children.end() ? nullptr : &*found;
}

void XmlNode::fail(std::string_view cause) const
{
    throw Error::at(line, column, cause);
}

XmlNode parseXml(std::string_view bytes)
{
    return XmlTreeReader(bytes).read();
}

std::string xmlRootName(std::string_view bytes)
{
    static const QRegularExpression prologThenTag(
        R"(\A(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+))",
        QRegularExpression::DotMatchesEverythingOption);
    const QByteArrayView head = bytes.substr(0, 1 << 16);
    QStringDecoder decode(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8));
    return prologThenTag.match(QString(decode(head))).captured(1).toStdString();
}

} // namespace nearside
