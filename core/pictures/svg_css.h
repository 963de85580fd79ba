#pragma once

#include "core/pictures/svg_tree.h"

// The little that we need to know of the CSS in an SVG picture.
namespace nearside {

class Notes;

/// Without comments, imports and editors' own properties, and with "none" for each address that leads out of the file.
[[nodiscard]] QString siftedCss(const QString& css, Notes& notes);

/// The names and values of a `style` attribute, in their order.
[[nodiscard]] QList<std::pair<QString, QString>> declarationsIn(const QString& style);

/// What the element itself says of a property, in its style or as an attribute.
[[nodiscard]] QString propertyOf(const SvgNode& element, const QString& name);

/// Puts the values of CSS variables in their places, as librsvg would not. One that has several values stays a
/// variable.
void resolveCssVariables(SvgNode& root);

/// What a picture's style sheets may pick elements by.
class CssSelectors {
public:
    explicit CssSelectors(const SvgNode& root);

    [[nodiscard]] bool mayUseId(const QString& id) const { return mayUse("#" + id, "[id"); }
    [[nodiscard]] bool mayUseClass(const QString& name) const { return mayUse("." + name, "[class"); }
    [[nodiscard]] bool useAttribute(const QString& name) const { return words_.contains("[" + name); }

private:
    [[nodiscard]] bool mayUse(const QString& word, const QString& asAttribute) const
    {
        return words_.contains(word) || words_.contains(asAttribute);
    }

    QSet<QString> words_;
};

} // namespace nearside
