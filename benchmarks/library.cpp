// Instantiates much of the C++ standard library, for its control flow: loops, exceptions and hints.
#include <algorithm>
#include <deque>
#include <fstream>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

template class std::deque<std::string>;
template class std::list<std::string>;
template class std::map<std::string, std::vector<int>>;
template class std::multiset<double>;
template class std::unordered_map<std::string, std::shared_ptr<int>>;
template class std::vector<std::string>;
template class std::basic_string<char32_t>;

std::string replace_all(const std::string &text, const std::string &pattern) {
  return std::regex_replace(text, std::regex(pattern), "[$&]");
}

double simulate(std::vector<std::string> &names, unsigned seed) {
  static std::mt19937_64 engine(seed);
  std::stable_sort(names.begin(), names.end());
  std::shuffle(names.begin(), names.end(), engine);
  std::nth_element(names.begin(), names.begin() + names.size() / 2, names.end());
  return std::gamma_distribution<>(2)(engine) + std::poisson_distribution<>(30)(engine) +
         std::binomial_distribution<>(50)(engine);
}
