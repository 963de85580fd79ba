#include "core/pictures/svg_unused.h"

#include "core/pictures/svg_css.h"

namespace nearside {
namespace {

class UsedDefinitions {
public:
    explicit UsedDefinitions(const SvgNode& root)
    {
        forEachSvgNode(root, [&](const SvgNode& node) {
            if (!byId_.contains(node.id()))
                byId_[node.id()] = &node;
            if (node.name == "style")
                waiting_.push_back(&node);
        });
        waiting_.push_back(&root);
        while (!waiting_.empty()) {
            const SvgNode* node = waiting_.back();
            waiting_.pop_back();
            take(*node);
        }
    }

    /// A copy of the node with only what is used, and what holds that. Nothing if there is none.
    [[nodiscard]] std::optional<SvgNode> usedPartOf(const SvgNode& node) const
    {
        SvgNode part{node.name, node.attributes, {}, node.text};
        for (const SvgNode& child : node.children)
            if (auto used = usedPartOf(child))
                part.children.push_back(std::move(*used));
        return used_.contains(&node) || !part.children.empty() ? std::optional(std::move(part)) : std::nullopt;
    }

private:
    void take(const SvgNode& node)
    {
        if (used_.contains(&node))
            return;
        used_ += &node;
        for (const SvgNode& child : node.children)
            if (!child.isDefinition())
                waiting_.push_back(&child);
        for (const QString& id : node.references())
            if (const SvgNode* target = byId_.value(id))
                waiting_.push_back(target);
    }

    QHash<QString, const SvgNode*> byId_;
    QSet<const SvgNode*> used_;
    std::vector<const SvgNode*> waiting_;
};

} // namespace

QSet<QString> referencedIds(const SvgNode& root)
{
    QSet<QString> ids;
    forEachSvgNode(root, [&](const SvgNode& node) {
        for (const QString& id : node.references())
            ids += id;
    });
    return ids;
}

void dropUnusedDefinitions(SvgNode& root)
{
    root = *UsedDefinitions(root).usedPartOf(root);
}

void dropUnusedNames(SvgNode& root)
{
    const QSet<QString> referenced = referencedIds(root);
    const CssSelectors selectors(root);
    forEachSvgNode(root, [&](SvgNode& node) {
        if (!referenced.contains(node.id()) && !selectors.mayUseId(node.id()))
            node.attributes.remove("id");
        QStringList classes = node.attributes.take("class").simplified().split(' ', Qt::SkipEmptyParts);
        classes.removeIf([&](const QString& name) { return !selectors.mayUseClass(name); });
        if (!classes.empty())
            node.attributes["class"] = classes.join(' ');
    });
}

} // namespace nearside
