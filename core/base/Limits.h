#pragma once

#include <QtGlobal>

/// Every bound on what Stonecell accepts. docs/formats.md lists them for users.
namespace stonecell::limits {

constexpr qint64 fileBytes = qint64(512) << 20;
constexpr qsizetype warningsPerFile = 100;

constexpr int goBoardSide = 52;
constexpr int goNodes = 5'000'000;
constexpr int goProperties = 1'000; ///< of one node
constexpr int figures = 5'000;
constexpr qint64 figurePoints = 2'000'000;   ///< of the boards of all figures and steps of one export
constexpr qint64 variationMoves = 2'000'000; ///< from the start of the game to the end of each variation, summed
constexpr int replaySteps = 2'000;
constexpr int turnsToTry = 20;          ///< in one line of a problem; each adds a layer of points to its page
constexpr qint64 pointsToTry = 100'000; ///< in all those layers of one export
constexpr int diagramsInPage = 20'000;
constexpr qint64 postImageBytes = qint64(128) << 20; ///< of all the images of a post, each as often as it is shown
constexpr int markdownIndent = 400;                  ///< the columns of list and quote marks that open a line

constexpr int lifeBits = 4'096;                    ///< of a generation or a position
constexpr qint64 lifeCoordinate = qint64(1) << 60; ///< where cells are kept flat, and not in a tree
constexpr qint64 lifeGridSide = 2'000'000'000;
constexpr qsizetype lifeBlocks = qsizetype(1) << 20; ///< of 64 by 64 cells and 512 bytes

constexpr qsizetype macrocellNodes = 20'000'000;

constexpr int identifiedPeriod = 100'000;
constexpr int frames = 1'000; ///< of an animation
constexpr int cellPixels = 512;
constexpr qint64 gifPixels = 1'000'000'000; ///< of all its frames
constexpr int playerSquares = 10'000;       ///< of 32 by 32 cells
constexpr qint64 playerSide = 1'000'000;
constexpr int pictureSide = 16'384; ///< in pixels
constexpr qint64 drawnCells = 1'000'000;
constexpr qint64 drawnSide = 9'999; ///< in cells; browsers need not lay out larger grids

constexpr int sheetImports = 64;
constexpr qint64 themeFileBytes = qint64(16) << 20; ///< of a sheet, an image or a font
constexpr int nesting = 200;                        ///< of an element tree, and of a theme's variables
constexpr int treeElements = 100'000;               ///< in an element tree that is read from XML
constexpr int stackCopies = 100;                    ///< of one element

} // namespace stonecell::limits
