#include "ui/window/solid_link.h"

#include "core/edit/manipulation.h"
#include "core/edit/solids.h"

#include <QScopedValueRollback>

namespace nearside {
namespace {

class SolidLink : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SolidLink)

public:
    SolidLink(SolidPane& pane, WindowParts& parts) : QObject(&pane), pane_(pane), parts_(parts), editor_(parts.editor)
    {
        connect(&editor_, &Editor::updated, this, &SolidLink::follow);
        connect(&editor_, &Editor::damaged, this, &SolidLink::followDrag);
        connect(&pane, &SolidPane::placeRequested, this, &SolidLink::place);
        connect(&pane, &SolidPane::solidEdited, this, &SolidLink::take);
        connect(&pane, &SolidPane::startedAfresh, this, &SolidLink::letGo);
    }

private:
    [[nodiscard]] const SolidBody* selectedSolid() const
    {
        const Element* element = editor_.selected();
        return element && !editor_.page().isLocked(*element) ? element->as<SolidBody>() : nullptr;
    }

    void follow()
    {
        if (!taking_)
            pane_.follow(selectedSolid());
    }

    void followDrag()
    {
        if (parts_.toolbox.inGesture() && selectedSolid())
            follow();
    }

    void letGo()
    {
        if (selectedSolid())
            editor_.select({});
    }

    /// A small window has room for just one solid, so the next goes beside it, out of view.
    [[nodiscard]] Point placeFor(Vector size) const
    {
        constexpr int mostSteps = 24;
        const Point inView = parts_.canvas.clearPlaceFor(size);
        for (int step = 0; step <= mostSteps; ++step) {
            const Point place = inView + Vector{step * size.x / 4, 0};
            if (editor_.scene().unsortedIn(Rect::between(place - size / 2, place + size / 2)).empty())
                return place;
        }
        return inView;
    }

    void place(const Element& solid)
    {
        parts_.toolbox.setTool(Tool::Select);
        const Frame& frame = *solid.frame();
        const Vector offset = placeFor({frame.width, frame.height}) - frame.centre();
        editor_.add(tr("Place Solid"),
                    {transformed(solid, Transform::translation(parts_.toolbox.context().rounded(offset)))});
        parts_.canvas.reveal(editor_.selectionFrame().bounds());
        parts_.window.activateWindow();
        parts_.canvas.setFocus();
    }

    void take(const SolidBody& solid, bool finished)
    {
        if (!selectedSolid())
            return;
        {
            const QScopedValueRollback guard(taking_, true);
            editor_.settle();
            editor_.dropPreview();
            Change change = replaceSolid(editor_.scene(), editor_.selection().front(), solid);
            if (finished)
                editor_.commit(tr("Edit Solid"), std::move(change));
            else
                editor_.preview(std::move(change));
        }
        if (finished)
            follow();
    }

    SolidPane& pane_;
    WindowParts& parts_;
    Editor& editor_;
    bool taking_ = false; ///< The pane's own edit is passing through the editor, and must not come back to it.
};

} // namespace

void link(SolidPane& pane, WindowParts& parts)
{
    new SolidLink(pane, parts);
}

} // namespace nearside
