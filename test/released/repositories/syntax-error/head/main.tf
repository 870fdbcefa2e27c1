locals {
  region = 'north'
}
