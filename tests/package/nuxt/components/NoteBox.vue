<template>
  <p><slot>spare</slot></p>
</template>
