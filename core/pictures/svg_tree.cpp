#include "core/pictures/svg_tree.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/encoding/xml.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <unordered_map>

namespace nearside {
namespace {

SvgNode svgElementAt(const QXmlStreamReader& reader, const QString& rootPrefix)
{
    const QStringView name = reader.qualifiedName();
    SvgNode node{.name = (name.startsWith(rootPrefix) ? name.sliced(rootPrefix.size()) : name).toString()};
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        const QStringView key = attribute.qualifiedName();
        if (key == u"href" || (key.endsWith(u":href") && !node.attributes.contains(svgLink)))
            node.attributes[svgLink] = attribute.value().trimmed().toString();
        else if (!key.endsWith(u":href"))
            node.attributes[key.toString()] = attribute.value().toString();
    }
    return node;
}

void writeSvgNode(QXmlStreamWriter& writer, const SvgNode& node, bool isRoot)
{
    if (node.isCharacters()) {
        if (!node.text.isEmpty())
            writer.writeCharacters(node.text);
        return;
    }
    writer.writeStartElement(node.name);
    if (isRoot) {
        writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    for (const auto& [key, value] : node.attributes.asKeyValueRange())
        writer.writeAttribute(key, value);
    for (const SvgNode& child : node.children)
        writeSvgNode(writer, child, false);
    writer.writeEndElement();
}

/// Counts what would be drawn, without drawing it.
class SvgReferenceCheck {
public:
    explicit SvgReferenceCheck(const SvgNode& root)
    {
        forEachSvgNode(root, [&](const SvgNode& node) {
            constexpr std::size_t copiesOfEach = 10;
            mostElements_ += copiesOfEach;
            if (!byId_.contains(node.id()))
                byId_[node.id()] = &node;
        });
        weigh(root, 1);
    }

private:
    struct Weight {
        std::size_t elements = 0;
        int depth = 0;
    };

    Weight weigh(const SvgNode& node, int depth)
    {
        // The entry starts at zero, so a reference that leads back here adds nothing. Such a cycle is not drawn.
        const auto [known, isNew] = weights_.try_emplace(&node);
        if (depth + known->second.depth > limits::nesting + 1)
            throw Error{"the SVG's references nest deeper than " + std::to_string(limits::nesting)};
        if (!isNew || node.name.endsWith("Gradient"))
            return known->second;
        Weight weight{1, 0};
        const auto add = [&](const SvgNode& part) {
            const Weight within = weigh(part, depth + 1);
            weight = {weight.elements + within.elements, std::max(weight.depth, within.depth + 1)};
            if (weight.elements > mostElements_)
                throw Error{"the SVG's references repeat its elements more than " + std::to_string(mostElements_) +
                            " times"};
        };
        for (const SvgNode& child : node.children)
            if (!child.isDefinition())
                add(child);
        for (const QString& id : node.references())
            if (const SvgNode* target = byId_.value(id))
                add(*target);
        return weights_[&node] = weight;
    }

    QHash<QString, const SvgNode*> byId_;
    std::unordered_map<const SvgNode*, Weight> weights_;
    std::size_t mostElements_ = 100'000;
};

} // namespace

bool SvgNode::isDefinition() const
{
    static const QSet<QString> names =
        setOfWords("clipPath defs filter linearGradient marker mask pattern radialGradient symbol");
    return names.contains(name);
}

QStringList SvgNode::references() const
{
    QStringList ids;
    const auto add = [&](const QString& id) { ids += QUrl::fromPercentEncoding(id.toUtf8()); };
    const auto addThoseIn = [&](const QString& css) {
        static const QRegularExpression url(R"re((?i)url\(\s*["']?#([^"')]+?)\s*["')])re");
        if (css.contains('#'))
            for (const QRegularExpressionMatch& match : url.globalMatch(css))
                add(match.captured(1));
    };
    for (const auto& [key, value] : attributes.asKeyValueRange()) {
        if (key != svgLink)
            addThoseIn(value);
        else if (value.size() > 1 && value.startsWith('#'))
            add(value.sliced(1));
    }
    addThoseIn(text);
    return ids;
}

bool SvgNode::holds(QStringView wanted) const
{
    return name == wanted || std::ranges::any_of(children, [&](const SvgNode& child) { return child.holds(wanted); });
}

SvgNode parseSvg(std::string_view bytes)
{
    const ProgressScope partOfAnotherJob(0, 0);
    (void)parseXml(bytes); // Refuses entities and deep nesting.
    bytes.remove_prefix(bytes.find_first_not_of(" \t\r\n"));
    QXmlStreamReader reader(QByteArrayView(bytes).toByteArray());
    reader.setNamespaceProcessing(false);
    std::vector<SvgNode> open(1); // The first stands for the document.
    QString rootPrefix;
    while (!reader.atEnd()) {
        const auto token = reader.readNext();
        if (token == QXmlStreamReader::StartElement) {
            if (const QStringView name = reader.qualifiedName(); open.size() == 1)
                rootPrefix = name.first(name.indexOf(':') + 1).toString();
            open.push_back(svgElementAt(reader, rootPrefix));
        } else if (token == QXmlStreamReader::EndElement) {
            SvgNode node = std::move(open.back());
            open.pop_back();
            open.back().children.push_back(std::move(node));
        } else if (token == QXmlStreamReader::Characters && open.size() > 1) {
            std::vector<SvgNode>& siblings = open.back().children;
            if (siblings.empty() || !siblings.back().isCharacters())
                siblings.emplace_back();
            siblings.back().text += reader.text();
        }
    }
    if (open.front().children.empty())
        throw Error{"the XML is damaged: " + reader.errorString().toStdString()};
    return std::move(open.front().children.front());
}

QByteArray markupOf(const SvgNode& root)
{
    QByteArray markup;
    QXmlStreamWriter writer(&markup);
    writeSvgNode(writer, root, true);
    return markup;
}

QSet<QString> setOfWords(const QString& words)
{
    const QStringList list = words.split(' ', Qt::SkipEmptyParts);
    return {list.begin(), list.end()};
}

void checkSvgReferences(const SvgNode& root)
{
    const SvgReferenceCheck check(root);
}

} // namespace nearside
