#pragma once

#include "core/document/solid_element.h"
#include "core/edit/grouping.h"
#include "core/edit/manipulation.h"
#include "core/edit/pages.h"
#include "core/edit/stacking.h"
#include "core/pictures/picture.h"
#include "tests/support/elements.h"
#include "ui/editor/editor.h"

#include <random>

namespace nearside::testing {

inline Element somePicture(std::size_t bytesOfComment = 0)
{
    Notes notes;
    return imageElementOf("<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'><!--" +
                              std::string(bytesOfComment, 'x') + "--><rect width='40' height='30'/></svg>",
                          notes);
}

/// Makes edits of every sort that a journal must hold. Some of them find nothing to change.
class RandomEdits {
public:
    RandomEdits(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {}

    void makeOne()
    {
        if (below(10) == 0)
            editor_.showPage(below(editor_.document().pages.size()));
        const std::size_t choice = below(20);
        if (choice < 2)
            editor_.undo();
        else if (choice < 3)
            editor_.redo();
        else if (choice < 6)
            editor_.commit("Page", changeToPages());
        else if (choice < 11 || editor_.page().elements.empty())
            editor_.add("Add", {element()});
        else
            editor_.commit("Edit", changeTo(selection()));
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    double number() { return std::uniform_real_distribution(-500.0, 500.0)(random_); }
    Point point() { return {number(), number()}; }

    Selection selection()
    {
        const std::vector<Slot> all = editor_.page().backToFront();
        return selectionOf({all[below(all.size())], all[below(all.size())]});
    }

    Element element()
    {
        switch (below(5)) {
        case 0: return labelled(newShape("diamond", point()), "水\n\"x\"");
        case 1: return {{}, Shared(PathBody{{point(), point(), point()}, true, true})};
        case 2: return somePicture();
        case 3: return solidElement({.frame = {number(), number(), 100, 100}});
        default: return line();
        }
    }

    Element line()
    {
        Element line = makeLine({}, {point(), point()});
        if (!editor_.page().elements.empty())
            if (const Element& target = editor_.scene()[selection().front()]; target.frame())
                line.edit<LineBody>().setEnd(End::Start, {}, Glue{target.id});
        return line;
    }

    Change changeTo(const Selection& some)
    {
        const Scene& scene = editor_.scene();
        const std::vector<Layer>& layers = editor_.page().header.layers;
        switch (below(9)) {
        case 0: return removeElements(scene, some);
        case 1: return restack(scene, some, static_cast<Restack>(below(4)));
        case 2: return group(scene, withGroups(scene, some, {}), {});
        case 3: return ungroup(scene, withGroups(scene, some, {}), {});
        case 4: return restyle(scene, some, [width = std::abs(number()) / 50](Style& style) { style.width = width; });
        case 5: return moveToLayer(scene, some, layers[below(layers.size())].id);
        case 6: return Manipulation(scene, some).by(Transform::scaling(-1, 1, point()));
        case 7: return Manipulation(scene, some).by(Transform::rotation(number(), point()));
        default: return moveBy(scene, some, point() - Point{});
        }
    }

    ChangeList changeToPages()
    {
        const Document& document = editor_.document();
        const Page& page = editor_.page();
        const std::size_t any = below(document.pages.size());
        const std::string name = std::to_string(below(1000));
        switch (below(7)) {
        case 0: return addPage(document, any, name);
        case 1: return page.elements.size() < 50 ? duplicatePage(document, editor_.pageIndex(), name) : Change{};
        case 2: return document.pages[any].elements.size() < 50 ? removePage(document, any) : Change{};
        case 3: return movePage(document, editor_.pageIndex(), any);
        case 4: return removeLayer(page, page.header.layers.back().id);
        case 5: return editHeader(page, [&](PageHeader& header) { header.name = name; });
        default: return editHeader(page, [&](PageHeader& header) { header.layers.push_back({randomId(), name}); });
        }
    }

    Editor& editor_;
    std::mt19937 random_;
};

} // namespace nearside::testing
