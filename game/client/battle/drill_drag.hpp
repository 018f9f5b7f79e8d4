// Turning and forming what is in hand by dragging, and the ghosts of where it would stand.
#pragma once

#include <optional>
#include <vector>

#include "client/battle/desk.hpp"

namespace setpiece::client {

class DrillDrag {
 public:
  explicit DrillDrag(Desk& desk) : desk_(&desk) {}

  /// Takes the drag that began with this press, if it is about what the hand holds.
  bool begin(const Click& press, Point pixel);
  [[nodiscard]] bool active() const { return pivot_ != nowhere; }
  /// These begin a drag that needs no pointer, or carry it on. It lasts until it is released or cancelled.
  void turn_by_key(const Click& press, bool clockwise);
  void form_by_key(const Click& press, Shape shape);
  [[nodiscard]] bool keyed() const { return active() && keyed_; }
  /// Call it in every frame. Without a drag, it shows where a click would take a formation.
  void follow(Point pointer, Box board);
  /// Asks for what the drag has come to.
  void release();
  void cancel() { pivot_ = nowhere; }

  /// Null if nothing is being tried out.
  [[nodiscard]] const Manoeuvre* plan() const { return plan_ ? &*plan_ : nullptr; }
  /// Of the drag; nowhere if it only turns.
  [[nodiscard]] Hex goal() const { return active() ? goal_ : nowhere; }
  void draw(Box board) const;

 private:
  struct Trial {
    int stop = 0;
    std::vector<Handle> units;
    Hex goal;
    Drill drill;

    friend bool operator==(const Trial&, const Trial&) = default;
  };

  void try_out(Hex goal, Drill drill);
  [[nodiscard]] Point middle() const;
  [[nodiscard]] double radius() const;
  [[nodiscard]] Box place_of(const Compass::Form& form, Box board) const;
  void draw_ghosts() const;
  void draw_compass(Box board) const;

  Desk* desk_;
  Hex pivot_ = nowhere;
  Hex goal_ = nowhere;
  Point pressed_;
  bool keyed_ = false;
  Compass compass_;
  Drill drill_;
  std::optional<Trial> trial_;
  std::optional<Manoeuvre> plan_;  ///< What comes of the trial.
};

}  // namespace setpiece::client
