#pragma once

#include "ui/editor/editor.h"

namespace nearside {

/// Follows the order in which the selected shapes were taken. Those that came at once are in the order of reading.
class SelectionOrder : public QObject {
public:
    explicit SelectionOrder(const Editor& editor);

    /// The selected elements that have a frame, with a group's largest standing for it. None in a very large selection.
    [[nodiscard]] const std::vector<Id>& shapes() const { return shapes_; }

private:
    void follow(const Editor& editor);

    std::vector<Id> shapes_;
};

} // namespace nearside
