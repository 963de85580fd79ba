#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/document/coordinates.h"
#include "core/formats/geogebra/appearance.h"
#include "core/formats/geogebra/archive.h"
#include "core/formats/geogebra/commands.h"
#include "core/formats/geogebra/conditions.h"
#include "core/formats/geogebra/geogebra.h"
#include "core/formats/geogebra/pictures.h"
#include "core/formats/geogebra/saved.h"
#include "core/formats/geogebra/texts.h"
#include "core/formats/script/calls.h"
#include "core/plane/values.h"

namespace nearside {
namespace geogebra {
namespace {

using plane::Sort;
using plane::Term;

constexpr const char* mainEntry = "geogebra.xml";

class FileReader {
public:
    /// A bare geogebra.xml has no `archive`.
    FileReader(const XmlNode& root, Archive* archive) : root_(root), archive_(archive), objects_(&root) {}

    Reading read()
    {
        const XmlNode* construction = root_.child("construction");
        if (!construction)
            root_.fail(root_.child("macro") ? "this is a tool for GeoGebra, and holds no figure"
                                            : "a \"construction\" is expected in this");
        addAxes();
        forEachReporting(construction->children, [&](const XmlNode& node) {
            if (node.name == "command")
                takeCommand(&node);
            else if (node.name == "expression")
                takeExpression(&node);
            else if (node.name == "element")
                takeFree(&node);
            else if (node.name == "cascell")
                notes().add("Rows of GeoGebra's CAS, left out");
        });
        // These may be tied to points that come after them.
        for (const Text& text : texts_)
            addText(text);
        for (const Tag image : images_)
            addPicture(image);
        for (const auto& [made, element] : undressed_)
            dressUp(*made, element);
        return finish();
    }

private:
    struct Text {
        std::string_view label;
        std::string_view expression;
        std::string_view command;
        std::string_view place; ///< If the command gives it.
    };

    Notes& notes() { return builder_.notes(); }

    /// False if something has made that label already, or it is the empty one of an unused output.
    bool claim(std::string_view label) { return !label.empty() && claimed_.insert(label).second; }

    void addAxes()
    {
        const View& view = objects_.view;
        const Rect& range = view.range;
        const int decimals = 2 - static_cast<int>(std::log10(std::min({range.width(), range.height(), 1.0})));
        const auto end = [&](double value) { return Recipe(roundToDecimals(value, decimals)); };
        Element& axes = objects_.bench.add(
            Recipe::call("Axes", {end(range.left), end(range.right), end(range.top), end(range.bottom)}));
        axes.edit<ConstructionBody>().hidden = !view.hasAxes;
        axes.edit<ConstructionBody>().grid = view.hasGrid;
        axes_ = axes.id;
    }

    void takeFree(Tag element)
    {
        const std::string_view label = element.text("label");
        if (!claim(label))
            return;
        if (element.text("type") == "image")
            images_.push_back(element);
        else if (!addAsSaved(label))
            leaveOut(label, element.text("type"));
    }

    void takeExpression(Tag expression)
    {
        const std::string_view label = expression.text("label");
        const std::string_view text = expression.text("exp");
        if (!claim(label))
            return;
        const std::string_view type = objects_.savedAs(label).text("type");
        const std::vector<std::string_view> sides = script::piecesOf(text, "=");
        if (type == "text" || (type.empty() && text.starts_with('"'))) {
            texts_.push_back({label, text});
        } else if (type == "function" || (type.empty() && sides.size() == 2 && sides.front().ends_with(')'))) {
            const std::string_view head = sides.size() == 2 && sides.front().ends_with(')') ? sides.front() : "(x)";
            const std::string_view variable = script::unbracketed(head.substr(std::min(head.rfind('('), head.size())));
            addGraphs(label, sides.size() <= 2 ? graphsOf(sides.back(), variable, objects_) : Candidates{});
        } else {
            // What is built on nothing is free, however it was typed.
            const Candidates candidates = candidatesForExpression(text, objects_);
            const bool isFree = !candidates.empty() && candidates.front().inputs.empty();
            if (!(isFree && (type == "point" || objects_.savedAs(label)["slider"]) && addAsSaved(label)))
                addLiveOrFixed(label, candidates, text);
        }
    }

    void takeCommand(Tag tag)
    {
        const std::string_view name = tag.text("name");
        const std::vector<std::string_view> inputs = tag["input"].list();
        std::vector<std::string_view> outputs = tag["output"].list();
        std::erase_if(outputs, [&](std::string_view label) { return !claim(label); });
        if (outputs.empty())
            return;
        if (objects_.savedAs(outputs.front()).text("type") == "text" && !inputs.empty() && writesValue(name))
            texts_.push_back({outputs.front(), inputs.front(), name, inputs.size() > 1 ? inputs[1] : ""});
        else if (name == "If" && outputs.size() == 1)
            addBranch(outputs.front(), inputs);
        else
            addOutputs(Command(name, inputs, objects_), name, outputs);
    }

    void addOutputs(Command command, std::string_view name, std::span<const std::string_view> outputs)
    {
        Id polygon;
        std::vector<Recipe> taken;
        for (const std::string_view label : outputs) {
            stopIfCancelled();
            const Tag saved = objects_.savedAs(label);
            Candidates candidates = polygon.empty() ? command.candidatesFor(saved) : command.partsOf(polygon, saved);
            // Two outputs that lie together now may part later.
            std::ranges::stable_partition(candidates,
                                          [&](const Recipe& each) { return std::ranges::count(taken, each) == 0; });
            if (const Recipe* recipe = choice(candidates, saved); recipe && outputs.size() <= 4)
                taken.push_back(*recipe);
            const Element* made = addLiveOrFixed(label, candidates, name);
            if (made && made->as<ConstructionBody>()->sort == Sort::Polygon)
                polygon = made->id;
            else if (made && saved.text("type") == "segment" && !polygon.empty())
                polygonsWithSides_.insert(polygon);
        }
    }

    /// The first that comes out as it was saved. For what was undefined, failing that, the first of its sort.
    const Recipe* choice(const Candidates& candidates, Tag saved) const
    {
        const Recipe* ofItsSort = nullptr;
        for (const Recipe& recipe : candidates) {
            const std::optional<plane::Value> value = objects_.valueOf(recipe);
            if (!value || !suits(value->sort, saved))
                continue;
            if (isAsSaved(*value, saved, objects_.view))
                return &recipe;
            ofItsSort = ofItsSort ? ofItsSort : &recipe;
        }
        return wasUndefined(saved) ? ofItsSort : nullptr;
    }

    /// `source` is the command or the expression, for the summary.
    Element* addLiveOrFixed(std::string_view label, const Candidates& candidates, std::string_view source)
    {
        if (const Recipe* recipe = choice(candidates, objects_.savedAs(label)))
            return &add(label, *recipe);
        Element* fixed = addAsSaved(label);
        if (fixed)
            notes().add("Objects that Nearside cannot work out, fixed where they were saved", described(label, source));
        else
            leaveOut(label, source);
        return fixed;
    }

    Element* addAsSaved(std::string_view label)
    {
        const Tag saved = objects_.savedAs(label);
        const std::optional<Term> term = savedTermOf(saved, objects_.view);
        if (!term || !objects_.valueOf(Recipe(*term)))
            return nullptr;
        if (const std::optional<Point> point = term->asPair())
            return &enter(label, objects_.bench.addFreePoint(tidied(plane::toPage(*point)), objects_.nameFor(label)));
        return &add(label, *term);
    }

    static std::string described(std::string_view label, std::string_view source)
    {
        return std::string(label) + ": " + std::string(source);
    }

    void leaveOut(std::string_view label, std::string_view source)
    {
        notes().add("Objects that Nearside lacks, left out", described(label, source));
    }

    /// A vector starts where it did, and what has no end reaches as far as the window did.
    Recipe asDrawn(Recipe recipe, Tag saved)
    {
        const plane::Value value = objects_.bench.valueOf(recipe);
        if ((plane::curves | plane::Sorts{Sort::Line, Sort::Ray}).has(value.sort))
            return Recipe::call("in", {std::move(recipe), axes_});
        const std::optional<Point> start = objects_.placeOf(saved["startPoint"]);
        if (const auto* line = value.as<Line>();
            line && value.sort == Sort::Vector && start && !start->near(line->startPoint, objects_.view.tolerance)) {
            const Recipe from = objects_.recipeOf(saved["startPoint"].text("exp")).value_or(Term::of(*start));
            return Recipe::call("Translate", {std::move(recipe), from});
        }
        return recipe;
    }

    Element& add(std::string_view label, const Recipe& recipe)
    {
        const Recipe drawn = asDrawn(recipe, objects_.savedAs(label));
        return enter(label, objects_.bench.add(objects_.valueOf(drawn) ? drawn : recipe, objects_.nameFor(label)));
    }

    Element& enter(std::string_view label, Element& made)
    {
        objects_.enter(label, made);
        undressed_.emplace_back(&made, objects_.savedAs(label));
        return made;
    }

    /// A further piece of what has that label. It looks the same, but has no caption.
    void addPiece(std::string_view label, const Recipe& recipe)
    {
        Element& piece = objects_.bench.add(asDrawn(recipe, {}));
        undressed_.emplace_back(&piece, objects_.savedAs(label));
        pieces_.insert(&piece);
    }

    void addGraphs(std::string_view label, const std::vector<Recipe>& graphs)
    {
        if (graphs.empty())
            return leaveOut(label, "function");
        add(label, graphs.front());
        for (const Recipe& graph : std::span(graphs).subspan(1))
            addPiece(label, graph);
        if (graphs.size() > 1)
            notes().add("Functions with several cases, split into a graph for each", label);
    }

    void addBranch(std::string_view label, std::span<const std::string_view> arguments)
    {
        const std::optional<std::string_view> branch = branchTaken(arguments, objects_);
        const Tag saved = objects_.savedAs(label);
        const Candidates candidates = branch ? candidatesForExpression(*branch, objects_) : Candidates{};
        const bool isText = branch && saved.text("type") == "text";
        if (isText || choice(candidates, saved))
            notes().add("Objects made by If, kept to the case that held", label);
        if (isText)
            texts_.push_back({label, *branch});
        else
            addLiveOrFixed(label, candidates, "If");
    }

    void addText(const Text& text)
    {
        const Tag saved = objects_.savedAs(text.label);
        const Tag start = saved["startPoint"];
        const Vector offset = saved["labelOffset"].vector().value_or(Vector{});
        const Vector aside = offset * objects_.view.magnification;
        const Recipe words = wordsOf(text.expression, text.command, saved, objects_, notes());
        std::optional<Recipe> anchor = objects_.recipeOf(start.text("exp").empty() ? text.place : start.text("exp"));
        if (anchor && offset != Vector{}) {
            const Vector shift = plane::fromPage(aside);
            anchor =
                Recipe::call("+", {*anchor, Term::of(Point{roundToDecimals(shift.x, 2), roundToDecimals(shift.y, 2)})});
        }
        const std::optional<Point> pixel = saved["absoluteScreenLocation"].point();
        if (const auto tied = anchor && !pixel ? std::optional(Recipe::call("Text", {words, *anchor})) : std::nullopt;
            objects_.valueOf(tied)) {
            add(text.label, *tied);
        } else if (objects_.valueOf(words)) {
            // With no place at all, the offset counts from the window's corner.
            const std::optional<Point> place = pixel ? std::nullopt : objects_.placeOf(start);
            add(text.label, words).edit<ConstructionBody>().at =
                place ? plane::toPage(*place) + aside : objects_.view.onPage(pixel.value_or(Point{} + offset));
        } else {
            leaveOut(text.label, "text");
        }
    }

    void addPicture(Tag image)
    {
        const std::string_view label = image.text("label");
        if (!wasShown(image, objects_, notes()))
            return leaveOut(label, "hidden picture");
        try {
            std::optional<std::string> bytes =
                archive_ ? archive_->read(std::string(image["file"].text("name"))) : std::nullopt;
            if (!bytes)
                return leaveOut(label, "picture that is not in the file");
            Element picture = placedPicture(std::move(*bytes), image, objects_, notes());
            picture.id = objects_.nameFor(label);
            builder_.add(std::move(picture));
            notes().add("Pictures, fixed where they were saved", label);
        } catch (const Error& error) {
            leaveOut(label, error.what());
        }
    }

    void dressUp(Element& made, Tag element)
    {
        dress(made, element, objects_, notes());
        if (polygonsWithSides_.contains(made.id)) // Each side has a look of its own, and may be hidden.
            made.style.edit().width = 0;
        if (pieces_.contains(&made)) {
            made.edit<ConstructionBody>().caption = Caption::None;
            made.setLabel({});
        }
        made.order = element["layer"].whole();
    }

    Reading finish()
    {
        std::deque<Element>& made = objects_.bench.made();
        const auto height = [](const Element& element) {
            const Sort sort = element.as<ConstructionBody>()->sort;
            return std::pair(element.order, sort == Sort::Axes       ? 0
                                            : sort == Sort::Point    ? 3
                                            : plane::areas.has(sort) ? 1
                                                                     : 2);
        };
        std::ranges::stable_sort(made, {}, height);
        for (Element& element : made) {
            magnify(element, objects_.view.magnification);
            builder_.add(std::move(element));
        }
        builder_.endPage({.name = defaultPageName(0), .background = objects_.view.background});
        return builder_.finish();
    }

    const XmlNode& root_;
    Archive* archive_;
    Objects objects_;
    DocumentBuilder builder_;
    Id axes_;
    std::unordered_set<std::string_view> claimed_;
    std::vector<Text> texts_;
    std::vector<Tag> images_;
    std::vector<std::pair<Element*, Tag>> undressed_;
    std::unordered_set<const Element*> pieces_;
    std::unordered_set<Id> polygonsWithSides_;
};

bool isZip(std::string_view bytes)
{
    return bytes.starts_with("PK\3\4");
}

} // namespace
} // namespace geogebra

bool isGeogebra(std::string_view bytes)
{
    return geogebra::isZip(bytes) ? bytes.find(geogebra::mainEntry) != std::string_view::npos
                                  : xmlRootName(bytes) == "geogebra";
}

Reading readGeogebra(std::string_view bytes)
{
    if (!geogebra::isZip(bytes))
        return geogebra::FileReader(parseXml(bytes), nullptr).read();
    geogebra::Archive archive(bytes);
    const std::optional<std::string> xml = archive.read(geogebra::mainEntry);
    if (!xml)
        throw Error{"the zip archive holds no geogebra.xml"};
    try {
        return geogebra::FileReader(parseXml(*xml), &archive).read();
    } catch (const Error& error) {
        throw error.in(geogebra::mainEntry);
    }
}

} // namespace nearside
