#pragma once

#include "core/scene/Shape.h"

#include <QHash>
#include <QStringList>

#include <deque>

namespace stonecell {

/// Where a sheet will stand.
enum class CssUse {
    OwnPage,  ///< It has the page to itself, and is as short as can be.
    Fragment, ///< The drawings must withstand whatever rules the page has.
    Shared,   ///< The same, and its names come from what they stand for, so that the sheets of many pages can merge.
};

/// Finished CSS. A rule wins by its specificity and not by its place, so the rules of any pages can be mixed.
struct Css
{
    QString scopeClasses; ///< for each figure
    QString fixedRules;
    QStringList drawingRules;
    QString ownRules;
    bool isShielded = false;

    QString text() const;
};

/// Collects the generated CSS of any number of boards, each distinct look once.
///
/// Rules are given as templates: `@` stands for the name of the class being defined, `$` for the figure that scopes
/// the sheet, `&` for a span of that class within that figure, and `^` for the test that a browser has round().
class CssSheet
{
public:
    explicit CssSheet(CssUse use) : m_use(use) {}

    /// The class with these rules: a new one named after the hint, unless there is one already.
    QString classFor(const QString &hint, const QString &rules);

    /// The same for a span with text, whose rules set `--b` to the height of its baseline. That uses up its ::after.
    QString textClassFor(const QString &hint, const QString &rules);

    /// What was made of a shape for one of its uses, or else null, to be filled in. The figures of a page share nearly
    /// all their shapes, and spelling them out is the slowest part of writing it.
    QString &madeOf(const Shape &shape, int use, QSize glyphSize);

    /// A reference to a custom property of the board with this value, for values that many rules repeat.
    QString variableFor(const QString &value);

    /// A stroke's width in whole pixels, and at least one, at whatever size the cells have.
    QString strokeWidth(double cells);

    /// Adds rules that define no class, unless the sheet has them already. The page around may override them.
    void addRules(const QString &rules);
    /// The same for what lies within a drawing, which it may not.
    void addDrawingRules(const QString &rules);
    /// The same for a font face, which belongs to no scope.
    void addFont(const QString &rule);

    /// The scope is a fingerprint of the rules, so two fragments share one only if they agree.
    Css finish() const;

private:
    struct Variable
    {
        QString value;
        QString roundedValue; ///< for browsers that have round()
        QString name;
    };

    struct Made
    {
        int use = 0;
        QSize glyphSize;
        Shape shape;
        QString text;
    };

    QString reference(Variable variable);
    QStringList derivedRules() const;

    CssUse m_use;
    QHash<QString, QString> m_classByRules;
    QHash<QString, int> m_usesOfHint;
    QStringList m_classRules;
    QStringList m_ownRules;
    QStringList m_fonts;
    QStringList m_textClasses;
    QList<Variable> m_variables;
    std::deque<Made> m_made;
};

} // namespace stonecell
