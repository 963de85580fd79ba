#include "core/pictures/svg_sieve.h"

#include "core/base/notes.h"
#include "core/pictures/svg_css.h"

namespace nearside {
namespace {

constexpr const char* drawingElements =
    "a circle clipPath defs ellipse feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix "
    "feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR "
    "feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight "
    "feTile feTurbulence filter foreignObject g image line linearGradient marker mask path pattern polygon polyline "
    "radialGradient rect stop style svg switch symbol text textPath tspan use";

/// Those that a `foreignObject` may hold.
constexpr const char* htmlElements =
    "a b big blockquote body br center code del div em font h1 h2 h3 h4 h5 h6 hr i ins label li mark ol p pre s small "
    "span strike strong style sub sup table tbody td tfoot th thead tr u ul";

/// Attributes, and properties of a `style`.
constexpr const char* drawingAttributes =
    "align alignment-baseline amplitude azimuth baseFrequency baseline-shift bgcolor bias border cellpadding "
    "cellspacing class clip clip-path clip-rule clipPathUnits color color-interpolation color-interpolation-filters "
    "colspan cx cy d diffuseConstant dir direction display divisor dominant-baseline dx dy edgeMode elevation "
    "enable-background exponent face fill fill-opacity fill-rule filter filterUnits flood-color flood-opacity font "
    "font-family font-feature-settings font-kerning font-size font-stretch font-style font-variant font-variant-caps "
    "font-variant-ligatures font-variant-numeric font-weight fr fx fy gradientTransform gradientUnits height id "
    "image-rendering in in2 intercept isolation k1 k2 k3 k4 kernelMatrix kernelUnitLength lang lengthAdjust "
    "letter-spacing lighting-color limitingConeAngle line-height marker marker-end marker-mid marker-start "
    "markerHeight markerUnits markerWidth mask mask-type maskContentUnits maskUnits media mix-blend-mode mode "
    "numOctaves offset opacity operator order orient overflow paint-order pathLength patternContentUnits "
    "patternTransform patternUnits points pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio "
    "primitiveUnits r radius refX refY requiredExtensions result rotate rowspan rx ry scale seed shape-rendering side "
    "size slope specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles stop-color "
    "stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit "
    "stroke-opacity stroke-width style surfaceScale systemLanguage tableValues targetX targetY text-anchor "
    "text-decoration text-orientation text-rendering text-shadow text-transform textLength transform transform-box "
    "transform-origin type unicode-bidi values vector-effect viewBox visibility white-space width word-spacing "
    "writing-mode x x1 x2 xChannelSelector xlink:href xml:lang xml:space y y1 y2 yChannelSelector z";

constexpr const char* htmlNamespace = "http://www.w3.org/1999/xhtml";
constexpr std::string_view undrawnParts = "Parts of an SVG picture that are not drawn";

void fadePaints(SvgNode& span, const QString& opacity)
{
    QStringList style;
    for (const auto& [key, value] : declarationsIn(span.attributes.value("style")))
        if (key.toLower() != "opacity")
            style += key + ':' + value;
    if (opacity != "1")
        style += QStringList{"fill-opacity:" + opacity, "stroke-opacity:" + opacity};
    span.attributes.remove("opacity");
    span.attributes.remove("style");
    if (!style.empty())
        span.attributes["style"] = style.join(';');
}

class SvgSieve {
public:
    enum class Content : std::uint8_t { Shapes, Text, Html };

    SvgSieve(const SvgNode& root, Notes& notes, const std::function<QString(SvgNode&)>& innerPicture)
        : selectors_(root), notes_(notes), innerPicture_(innerPicture)
    {}

    /// `around` is what the element lies among.
    void sift(SvgNode& element, Content around)
    {
        siftAttributes(element, around);
        siftLink(element);
        // Browsers fade a span of text, and librsvg does not.
        if (const QString opacity = propertyOf(element, "opacity"); element.name == "tspan" && !opacity.isEmpty())
            fadePaints(element, opacity);
        Content content = around;
        if (element.name == "foreignObject")
            content = Content::Html;
        else if (element.name == "text" || element.name == "style")
            content = Content::Text;
        siftChildren(element, content);
        if (element.name == "style" && !element.children.empty())
            element.children = {{.text = siftedCss(element.children.front().text, notes_)}};
        if (element.name == "textPath")
            notes_.add(undrawnParts, "textPath");
    }

private:
    void siftChildren(SvgNode& element, Content content)
    {
        static const QSet<QString> svgNames = setOfWords(drawingElements);
        static const QSet<QString> htmlNames = setOfWords(htmlElements);
        std::vector<SvgNode> kept;
        for (SvgNode& child : element.children) {
            if (content == Content::Html)
                child.name = child.name.sliced(child.name.indexOf(':') + 1);
            if (child.isCharacters() && content != Content::Shapes) {
                if (kept.empty() || !kept.back().isCharacters())
                    kept.emplace_back();
                kept.back().text += child.text;
            } else if ((content == Content::Html ? htmlNames : svgNames).contains(child.name)) {
                sift(child, content);
                if (element.name == "foreignObject")
                    child.attributes["xmlns"] = htmlNamespace;
                kept.push_back(std::move(child));
            }
        }
        element.children = std::move(kept);
        markHtml(element);
    }

    /// Browsers show HTML, and librsvg must pass over it to what a `switch` offers in its place.
    void markHtml(SvgNode& parent)
    {
        for (SvgNode& child : parent.children) {
            if (child.name != "foreignObject" || child.children.empty())
                continue;
            if (parent.name != "switch" || &child == &parent.children.back())
                notes_.add(undrawnParts, "foreignObject");
            else if (!child.attributes.contains("requiredExtensions"))
                child.attributes["requiredExtensions"] = htmlNamespace;
        }
    }

    void siftAttributes(SvgNode& element, Content around)
    {
        static const QSet<QString> names = setOfWords(drawingAttributes);
        QMap<QString, QString> kept;
        for (const auto& [key, value] : element.attributes.asKeyValueRange())
            if (names.contains(key) || (key.startsWith("data-") && !key.contains(':') && selectors_.useAttribute(key)))
                kept[key] = key == svgLink ? value : siftedCss(value, notes_);
        QStringList style;
        for (const auto& [key, value] : declarationsIn(kept.take("style")))
            if (around == Content::Html || names.contains(key.toLower()) || key.startsWith("--"))
                style += key + ':' + value;
        if (!style.empty())
            kept["style"] = style.join(';');
        element.attributes = kept;
    }

    void siftLink(SvgNode& element)
    {
        const QString link = element.attributes.value(svgLink);
        const bool showsPicture = element.name == "image" || element.name == "feImage";
        QString kept;
        if (showsPicture && link.startsWith("data:", Qt::CaseInsensitive)) {
            kept = innerPicture_(element);
            if (kept.isEmpty())
                notes_.add(undrawnParts, "image");
        } else if (element.name != "a" && link.startsWith('#')) {
            kept = link;
        } else if (element.name != "a" && !link.isEmpty()) {
            notes_.add("Links out of an SVG picture, not followed", link.toStdString());
        }
        if (kept.isEmpty())
            element.attributes.remove(svgLink);
        else
            element.attributes[svgLink] = kept;
    }

    CssSelectors selectors_;
    Notes& notes_;
    const std::function<QString(SvgNode&)>& innerPicture_;
};

} // namespace

void siftSvg(SvgNode& root, Notes& notes, const std::function<QString(SvgNode& image)>& innerPicture)
{
    SvgSieve(root, notes, innerPicture).sift(root, SvgSieve::Content::Shapes);
}

} // namespace nearside
