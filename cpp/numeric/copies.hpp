#pragma once

#include <cstddef>
#include <vector>

namespace lab {

/// For copies that hold memory. If it runs out part of the way, a vector's constructor would keep those that it had
/// made, since the library is built without exceptions.
template <class Item>
std::vector<Item> copiesOf(const Item& item, std::size_t count) {
  std::vector<Item> all;
  all.reserve(count);
  while (all.size() < count) all.push_back(item);
  return all;
}

}  // namespace lab
