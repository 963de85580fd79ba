#pragma once

#include "core/geometry/point.h"

#include <QMap>
#include <QSet>
#include <QString>

#include <string_view>
#include <vector>

namespace nearside {

/// An element of an SVG picture, or a run of characters among elements.
struct SvgNode {
    QString name; ///< Empty for characters. It has a prefix only if that is not the root's.
    QMap<QString, QString> attributes;
    std::vector<SvgNode> children;
    QString text; ///< Only of characters.

    [[nodiscard]] bool isCharacters() const { return name.isEmpty(); }
    [[nodiscard]] QString id() const { return attributes.value("id"); }
    /// True if it is drawn only where another element refers to it.
    [[nodiscard]] bool isDefinition() const;
    /// The ids that it refers to, by its link, its attributes or its characters.
    [[nodiscard]] QStringList references() const;
    /// True if this or an element within it has that name.
    [[nodiscard]] bool holds(QStringView wanted) const;
};

/// Visits the node, and then all that is within it.
template <class Node, class Visit>
void forEachSvgNode(Node& node, const Visit& visit)
{
    visit(node);
    for (auto& child : node.children)
        forEachSvgNode(child, visit);
}

struct SvgTree {
    SvgNode root;
    Vector size; ///< In units.
};

inline constexpr const char* svgLink = "xlink:href";

/// The root, with elements, attributes and characters alone. Every link is named `svgLink`. Throws as `parseXml` does.
[[nodiscard]] SvgNode parseSvg(std::string_view bytes);

[[nodiscard]] QByteArray markupOf(const SvgNode& root);

/// The words of a list that has spaces between them.
[[nodiscard]] QSet<QString> setOfWords(const QString& words);

/// Throws `Error` if its references, as they are followed, nest too deeply or multiply past all use.
void checkSvgReferences(const SvgNode& root);

} // namespace nearside
