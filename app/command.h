#pragma once

#include <CLI/App.hpp>

#include <functional>

namespace nearside {

struct Document;
struct Reading;

/// Does a command once its arguments are parsed, and returns the exit status.
/// An `Error` that it throws gives status 1, and a `CLI::ParseError` gives status 2.
using Run = std::function<int()>;

// Each of these declares a command's arguments.
Run declareCheck(CLI::App& command);
Run declareInfo(CLI::App& command);
Run declareLayout(CLI::App& command);
Run declarePick(CLI::App& command);
Run declareExport(CLI::App& command);
Run declareSolid(CLI::App& command);
Run declareDiff(CLI::App& command);
Run declareMerge(CLI::App& command);
Run declareUpdate(CLI::App& command);

/// Loads a diagram in any format, and prints its warnings.
[[nodiscard]] Reading loadWithWarnings(const std::string& path);

/// The same, except that an empty file gives no pages. That is how git hands over a version that doesn't exist.
[[nodiscard]] Reading loadVersion(const std::string& path);

/// Prints "nearside: <message>" to standard error.
void complain(std::string_view message);

/// "1 page", "2 pages".
[[nodiscard]] std::string counted(std::size_t count, const std::string& noun);

/// The index of the page that `--page` names, counting from 1. Throws `Error` if `path` has no such page.
[[nodiscard]] std::size_t pageIndex(const Reading& reading, int number, const std::string& path);

/// Accepts an argument that is a finite number within the bounds.
[[nodiscard]] CLI::Validator numberFrom(double least, double most);
/// A transform that accepts a whole number from 1 up, in decimal: CLI11 alone would read 010 as eight.
[[nodiscard]] CLI::Validator countingNumber();

/// The endings of the formats that can be written, with commas between them.
[[nodiscard]] std::string exportSuffixes();
/// Accepts a file name that has one of those.
[[nodiscard]] CLI::Validator exportName();

} // namespace nearside
